import java.io.IOException;
import java.util.StringTokenizer;

/** Right outside the group "ties". Works from the end, so it prints other answers than ours. */
public class Backwards {
    static String solve(double[][] rate) {
        int n = rate.length;
        double[][][] worth = new double[n + 1][n][n];
        int[][][] next = new int[n + 1][n][n];
        for (int goal = 0; goal < n; goal++)
            worth[0][goal][goal] = 1;
        for (int left = 1; left <= n; left++) {
            for (int goal = n - 1; goal >= 0; goal--) {
                for (int cell = 0; cell < n * n; cell++) {
                    int at = cell / n;
                    double offer = rate[at][cell % n] * worth[left - 1][goal][cell % n];
                    if (offer > worth[left][goal][at]) {
                        worth[left][goal][at] = offer;
                        next[left][goal][at] = cell % n;
                    }
                }
                if (worth[left][goal][goal] > 1.01)
                    return spell(next, left, goal);
            }
        }
        return "no arbitrage sequence exists";
    }

    static String spell(int[][][] next, int left, int goal) {
        StringBuilder line = new StringBuilder();
        for (int at = goal; left > 0; at = next[left--][goal][at])
            line.append(at + 1).append(' ');
        return line.append(goal + 1).toString();
    }

    public static void main(String[] arguments) throws IOException {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        while (words.hasMoreTokens()) {
            int n = Integer.parseInt(words.nextToken());
            double[][] rate = new double[n][n];
            for (int cell = 0; cell < n * n; cell++)
                if (cell / n != cell % n)
                    rate[cell / n][cell % n] = Double.parseDouble(words.nextToken());
            System.out.println(solve(rate));
        }
    }
}
