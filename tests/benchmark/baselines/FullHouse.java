import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** FullHouse HANDS [early]. A second argument ends each shuffle at the fifth card. */
public class FullHouse {
    static void shuffle(int[] deck, int settled, ThreadLocalRandom random) {
        for (int top = 0; top < settled; top++) {
            int other = top + random.nextInt(52 - top);
            int moved = deck[other];
            deck[other] = deck[top];
            deck[top] = moved;
        }
    }

    /** Only in a full house do exactly four pairs of cards match. */
    static boolean isFullHouse(int[] deck) {
        int[] seen = new int[13];
        int matches = 0;
        for (int place = 0; place < 5; place++) matches += seen[deck[place] % 13]++;
        return matches == 4;
    }

    public static void main(String[] args) {
        long hands = Long.parseLong(args[0]);
        int settled = args.length == 1 ? 51 : 5;
        int[] deck = new int[52];
        Arrays.setAll(deck, place -> place);
        ThreadLocalRandom random = ThreadLocalRandom.current();
        long found = 0;
        for (long left = hands; left > 0; left--) {
            shuffle(deck, settled, random);
            if (isFullHouse(deck)) found++;
        }
        System.out.println(found * 100.0 / hands);
    }
}
