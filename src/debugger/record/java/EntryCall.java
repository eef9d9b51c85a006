package rewind;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.List;

/** One call of the user's method, on a new instance and with a new board. */
final class EntryCall {
    private final Request request;
    private final List<Object> cells;
    private Type boardType;
    private Object board;

    /** With null for the cells, the call gets no board. */
    EntryCall(Request request, List<Object> cells) {
        this.request = request;
        this.cells = cells;
    }

    /** The board that was passed, or null. */
    Object board() {
        return board;
    }

    /** Calls the overload that suits best, and gives what it returns. */
    Object run(List<Method> overloads) throws ReflectiveOperationException {
        Method method = simplest(overloads, cells != null);
        return invoke(method, instanceFor(method), arguments(method));
    }

    /** Calls the overload that takes so many arguments. */
    Object runWith(List<Method> overloads, List<?> given) throws ReflectiveOperationException {
        Method method = overloads.stream().filter(each -> each.getParameterCount() == given.size())
            .findFirst().orElseThrow();
        Object[] values = new Object[given.size()];
        for (int at = 0; at < values.length; at++) {
            values[at] = Literal.as(method.getGenericParameterTypes()[at], given.get(at));
        }
        return invoke(method, instanceFor(method), values);
    }

    private Object instanceFor(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?>[] all = method.getDeclaringClass().getDeclaredConstructors();
        Constructor<?> constructor = simplest(List.of(all), cells != null && !takesBoard(method));
        constructor.setAccessible(true);
        return constructor.newInstance(arguments(constructor));
    }

    private static Object invoke(Method method, Object instance, Object[] values)
        throws ReflectiveOperationException {
        method.setAccessible(true);
        Object returned = method.invoke(instance, values);
        return method.getReturnType() == void.class ? Watcher.VOID : returned;
    }

    /** The one with the fewest parameters, from those that take a board if one is on offer. */
    private static <T extends Executable> T simplest(List<T> choices, boolean hasBoard) {
        T best = choices.get(0);
        for (T choice : choices) {
            boolean isBetter = hasBoard && takesBoard(choice) != takesBoard(best)
                ? takesBoard(choice)
                : choice.getParameterCount() < best.getParameterCount();
            best = isBetter ? choice : best;
        }
        return best;
    }

    private static boolean takesBoard(Executable function) {
        for (Parameter parameter : function.getParameters()) {
            if (Boards.fits(parameter.getParameterizedType())) {
                return true;
            }
        }
        return false;
    }

    /** The first parameter that can hold a board gets it. */
    private Object[] arguments(Executable function) {
        Parameter[] parameters = function.getParameters();
        Object[] values = new Object[parameters.length];
        boolean hasBoard = cells == null;
        for (int at = 0; at < values.length; at++) {
            Type type = parameters[at].getParameterizedType();
            boolean isBoard = !hasBoard && Boards.fits(type);
            values[at] = isBoard ? boardAs(type) : other(function, at);
            hasBoard |= isBoard;
        }
        return values;
    }

    /** If the constructor and the method both ask for it, they share one board. */
    private Object boardAs(Type type) {
        if (!type.equals(boardType)) {
            boardType = type;
            board = Boards.build(type, cells);
            Watcher.expect(board);
        }
        return board;
    }

    /** A number is the one asked for, or in a constructor the size. Anything else is its zero. */
    private Object other(Executable function, int at) {
        Class<?> type = function.getParameterTypes()[at];
        List<String> wanted = request.all("value");
        if (type == String[].class) {
            return request.all("arg").toArray(new String[0]);
        }
        if (type != int.class && type != Integer.class) {
            // A new array holds the zero of its type.
            return Array.get(Array.newInstance(type, 1), 0);
        }
        if (function instanceof Constructor) {
            return cells == null ? 0 : (int) Math.sqrt(cells.size());
        }
        boolean isNumber = at < wanted.size() && !wanted.get(at).equals("board");
        return isNumber ? Integer.parseInt(wanted.get(at)) : 0;
    }
}
