<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileLength"><property name="max" value="200"/></module>
  <module name="FileTabCharacter"/>
  <module name="LineLength"><property name="max" value="100"/></module>
  <module name="NewlineAtEndOfFile"/>
  <module name="TreeWalker">
    <!-- Layout -->
    <module name="Indentation"/>
    <module name="LeftCurly"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="OneStatementPerLine"/>
    <module name="WhitespaceAfter"/>
    <module name="WhitespaceAround"/>
    <!-- Names and imports -->
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="ImportOrder"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="UnusedImports"/>
    <!-- Likely mistakes -->
    <module name="EmptyCatchBlock"/>
    <module name="FallThrough"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="MethodLength"><property name="max" value="40"/></module>
    <module name="MissingSwitchDefault"/>
    <module name="StringLiteralEquality"/>
    <module name="VisibilityModifier"/>
  </module>
</module>
