package recreo;

import java.io.InputStream;
import java.util.concurrent.TimeUnit;

/** Stands in for the keyboard, dialogs, the console's commands and the clock. */
public final class Console extends InputStream {
    private static final int CALLS_IN_A_SITE = 4;
    private static final String IDLE_KEY = "\u0001";
    private static long now, lastQuestion,
        questionSeconds; // time passes only by sleeping, asking and looking at it
    private String waiting = "";

    static void begin(long seed, long secondsAQuestion) {
        now = lastQuestion = (1700000000 + seed % 100000000) * 1000 + seed % 997;
        questionSeconds = secondsAQuestion;
    }

    /** The site is the program's innermost few calls. More would make each turn of a recursion look new. */
    private static String ask() {
        int site = 0, own = 0;
        boolean wantsNumber = false;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            wantsNumber |=
                frame.getMethodName().endsWith("extInt") && frame.getClassName().equals("java.util.Scanner");
            if (Game.isOwn(frame) && own++ < CALLS_IN_A_SITE)
                site = site * 65599 + frame.getClassName().hashCode() + frame.getLineNumber();
        }
        Game.tell((wantsNumber ? "QN" : "QL") + Integer.toUnsignedString(site));
        String answer = Game.hear();
        if (!answer.equals(IDLE_KEY))
            now = lastQuestion = questionSeconds > 0 ? lastQuestion + 1000 * questionSeconds : now + 1000;
        if (Game.watches(Game.CHANCE)) Luck.hasToldOfUse = false;
        Game.questions++;
        return answer;
    }

    @Override
    public int read() {
        if (waiting.isEmpty()) waiting = ask() + "\n";
        char first = waiting.charAt(0);
        waiting = waiting.substring(1);
        return first;
    }

    @Override
    public int read(byte[] bytes, int offset, int room) {
        int size = 0;
        while (size < room && (size == 0 || !waiting.isEmpty())) bytes[offset + size++] = (byte) read();
        return size;
    }

    @Override
    public int available() {
        return waiting.length();
    }

    /** The message comes after the parent window, where one is given. */
    public static void showInDialog(Object... arguments) {
        System.out.println(arguments[arguments.length > 1 && !(arguments[0] instanceof String) ? 1 : 0]);
    }

    public static String askInDialog(Object... arguments) {
        showInDialog(arguments);
        return ask();
    }

    public static ProcessBuilder command(String... words) {
        String line = String.join(" ", words);
        if (line.contains("cls") || line.contains("clear")) System.out.print("\033[2J\033[H");
        if (line.contains("pause")) askInDialog("\nPress Enter to continue");
        return new ProcessBuilder("true");
    }

    public static long milliseconds() {
        return ++now;
    }
    public static long nanoseconds() {
        return milliseconds() * 1000000;
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        now += milliseconds;
        if (Game.watches(Game.PAUSES)) Game.tell("N");
    }

    public static final class Sleeper {
        private final TimeUnit unit;

        public Sleeper(TimeUnit unit) {
            this.unit = unit;
        }
        public void sleep(long amount) throws InterruptedException {
            Console.sleep(unit.toMillis(amount));
        }
    }
}
