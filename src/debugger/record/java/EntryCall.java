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
    private final String line;
    private final int blank;
    private Type boardType;
    private Object board;

    /** With a null line, the call gets no board. */
    EntryCall(String line, int blank) {
        this.line = line;
        this.blank = blank;
    }

    /** The board that was passed, or null. */
    Object board() {
        return board;
    }

    /** Calls the overload that suits best, and gives what it returns. */
    Object run(List<Method> overloads) throws ReflectiveOperationException {
        Method method = simplest(overloads, line != null);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?>[] all = method.getDeclaringClass().getDeclaredConstructors();
            boolean hasBoard = line != null && !takesBoard(method);
            Constructor<?> constructor = simplest(List.of(all), hasBoard);
            constructor.setAccessible(true);
            instance = constructor.newInstance(arguments(constructor));
        }
        method.setAccessible(true);
        Object returned = method.invoke(instance, arguments(method));
        return method.getReturnType() == void.class ? Values.VOID : returned;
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
        Parameter[] parameters = function.getParameters();
        return parameters.length > 0 && Boards.fits(parameters[0].getParameterizedType());
    }

    /** The first parameter gets the board. Any others get 0, false, or nothing. */
    private Object[] arguments(Executable function) {
        Parameter[] parameters = function.getParameters();
        Object[] values = new Object[parameters.length];
        for (int at = 0; at < values.length; at++) {
            values[at] = zeroOf(parameters[at].getType());
        }
        if (line != null && takesBoard(function)) {
            Type type = parameters[0].getParameterizedType();
            // If the constructor and the method both ask for it, they share one board.
            if (!type.equals(boardType)) {
                boardType = type;
                board = Boards.build(type, line, blank);
                Watcher.expect(board);
            }
            values[0] = board;
        }
        return values;
    }

    private static Object zeroOf(Class<?> type) {
        if (type == String[].class) {
            return new String[0];
        }
        // A new array holds the zero of its type.
        return Array.get(Array.newInstance(type == Integer.class ? int.class : type, 1), 0);
    }
}
