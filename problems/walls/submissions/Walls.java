// Right: tries each wall on its own copy of the board, and sends those that keep it whole.
import java.util.Scanner;

public class Walls {
    // Squares have two even coordinates here, and walls have one odd one.
    static int reach(boolean[][] open, boolean[][] seen, int y, int x) {
        if (!open[y][x] || seen[y][x]) return 0;
        seen[y][x] = true;
        return (y % 2 == 0 && x % 2 == 0 ? 1 : 0)
            + reach(open, seen, y + 1, x) + reach(open, seen, y - 1, x)
            + reach(open, seen, y, x + 1) + reach(open, seen, y, x - 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), side = 2 * n + 2;
        boolean[][] open = new boolean[side][side];
        for (int y = 2; y <= 2 * n; y++)
            for (int x = 2; x <= 2 * n; x++) open[y][x] = y % 2 == 0 || x % 2 == 0;
        for (int i = 0; i < 2 * k; i++) {
            int below = in.next().equals("H") ? 1 : 0;
            int r = in.nextInt(), c = in.nextInt();
            open[2 * r + below][2 * c + 1 - below] = false;
        }
        for (int y = 2; y <= 2 * n; y++) {
            for (int x = 3 - y % 2; x <= 2 * n; x += 2) {
                if (!open[y][x]) continue;
                open[y][x] = false;
                if (reach(open, new boolean[side][side], 2, 2) < n * n) {
                    open[y][x] = true;
                    continue;
                }
                System.out.println((y % 2 == 1 ? "H " : "V ") + y / 2 + " " + x / 2);
                System.out.flush();
                in.next();
            }
        }
        System.out.println("STOP");
    }
}
