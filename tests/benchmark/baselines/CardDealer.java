import java.util.concurrent.ThreadLocalRandom;

/** CardDealer RUNS PLAYERS GOODNESS, on primitive arrays and bit masks. */
public class CardDealer {
    static final int[] DECK = new int[52];
    static final int[] GAPS = new int[52];

    static void shuffleNewDeck(double goodness, ThreadLocalRandom random) {
        int lifted = 0;
        for (int place = 0; place < 52; place++) {
            DECK[place] = place;
            if (random.nextDouble() >= goodness) GAPS[lifted++] = place;
        }
        for (; lifted > 1; lifted--) {
            int here = GAPS[lifted - 1], there = GAPS[random.nextInt(lifted)];
            int moved = DECK[there];
            DECK[there] = DECK[here];
            DECK[here] = moved;
        }
    }

    static boolean hasStraight(int seat, int players) {
        int mask = 0;
        for (int round = 0; round < 5; round++) mask |= 1 << DECK[round * players + seat] % 13;
        return (mask & mask << 1 & mask << 2) != 0;
    }

    public static void main(String[] args) {
        long runs = Long.parseLong(args[0]);
        int players = Integer.parseInt(args[1]);
        double goodness = Double.parseDouble(args[2]);
        ThreadLocalRandom random = ThreadLocalRandom.current();
        long found = 0;
        for (long left = runs; left > 0; left--) {
            shuffleNewDeck(goodness, random);
            for (int seat = 0; seat < players; seat++) if (hasStraight(seat, players)) found++;
        }
        System.out.println(found * 100.0 / (runs * players));
    }
}
