package recreo;

import java.util.*;

/**
 * Stands in for Random. With no seed of its own, it draws from the game's; the grader may choose a move's
 * luck.
 */
public final class Luck extends Random {
    private static final long serialVersionUID = 1;
    private static final Luck shared = new Luck();
    private static SplittableRandom source;
    private static boolean isChosen;
    static boolean hasToldOfUse;
    private boolean hasOwnSeed;

    static void begin(long seed, boolean chosen) {
        source = new SplittableRandom(seed);
        isChosen = chosen;
    }

    public Luck() {
        hasOwnSeed = false;
    }
    public Luck(long seed) {
        setSeed(seed);
    }

    @Override
    public void setSeed(long seed) {
        super.setSeed(seed);
        hasOwnSeed = true;
    }

    private void beforeDrawing() {
        if (!hasToldOfUse) Game.tell("U");
        hasToldOfUse = true;
        if (!isChosen) return;
        Game.tell("W");
        String luck = Game.hear();
        isChosen = !luck.equals("X");
        if (!luck.startsWith("S")) return;
        source = new SplittableRandom(Long.parseUnsignedLong(luck.substring(1)));
        if (hasOwnSeed) setSeed(source.nextLong());
    }

    @Override
    protected int next(int bits) {
        return hasOwnSeed ? super.next(bits) : source.nextInt() >>> (32 - bits);
    }
    @Override
    public int nextInt() {
        beforeDrawing();
        return super.nextInt();
    }
    @Override
    public int nextInt(int bound) {
        beforeDrawing();
        return super.nextInt(bound);
    }
    @Override
    public float nextFloat() {
        beforeDrawing();
        return super.nextFloat();
    }
    @Override
    public double nextDouble() {
        beforeDrawing();
        return super.nextDouble();
    }
    public int nextInt(int origin, int bound) {
        return origin + nextInt(bound - origin);
    }

    public static double random() {
        return shared.nextDouble();
    }
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, shared);
    }
    public static void shuffle(List<?> list, Random own) {
        Collections.shuffle(list, own);
    }
}
