package recreo;

/**
 * As trace_calls.h: tells the grader of calls to the marked functions, and lets it try one with other
 * numbers.
 */
public final class Calls {
    static final int ARGUMENTS = 5;
    private static final String NO_NUMBER = "1e300";
    private static final int[] low = new int[ARGUMENTS], high = new int[ARGUMENTS], now = new int[ARGUMENTS];
    private static boolean hasBegun;
    private static String result = "";

    public static boolean enter(int function, Object... arguments) {
        if (!Game.watches(Game.CALLS)) return false;
        String message = "I" + function;
        for (int i = 0; i < arguments.length && i < ARGUMENTS; i++)
            message += " " + (arguments[i] instanceof Number ? arguments[i] : NO_NUMBER);
        Game.tell(message);
        String ranges = Game.watches(Game.PROBES) ? Game.hear().trim() : "";
        if (ranges.isEmpty()) return false;
        String[] numbers = ranges.split(" ");
        for (int i = 0; 2 * i + 1 < numbers.length && i < ARGUMENTS; i++) {
            now[i] = low[i] = Integer.parseInt(numbers[2 * i]);
            high[i] = Integer.parseInt(numbers[2 * i + 1]);
        }
        Game.watching &= ~Game.PROBES;
        return true;
    }

    /** It counts as an odometer does, and ends the game after the last combination. */
    public static boolean nextProbe() {
        for (int i = 0; hasBegun; i++) {
            if (i == ARGUMENTS) Game.end(0);
            if (now[i]++ < high[i]) break;
            now[i] = low[i];
        }
        return hasBegun = true;
    }

    public static int probed(int index) {
        return now[index];
    }

    public static <T> T result(T value) {
        if (value instanceof Boolean)
            result = (Boolean) value ? "1" : "0";
        else if (value instanceof Number || value instanceof String || value instanceof Enum)
            result = value.toString();
        else
            result = NO_NUMBER;
        return value;
    }

    public static void leave(int function) {
        if (Game.watches(Game.CALLS)) Game.tell("O" + function + " " + result);
        result = "";
    }
}
