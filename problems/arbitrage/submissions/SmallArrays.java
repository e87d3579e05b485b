import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Wrong: counts currencies from 1 in arrays of 20, so it crashes at n = 20. */
public class SmallArrays {
    static final int MAX = 20;
    static double[][] rates = new double[MAX][MAX];

    static String shortest(int n) {
        String answer = "no arbitrage sequence exists";
        int limit = n;
        for (int home = 1; home <= n; home++) {
            double[] money = new double[MAX];
            int[][] came = new int[MAX][MAX];
            money[home] = 1;
            int steps = 0;
            while (steps < limit && money[home] <= 1.01)
                money = exchange(n, money, came[++steps]);
            if (money[home] > 1.01) {
                limit = steps - 1;
                answer = String.valueOf(home);
                for (int at = home; steps > 0; steps--) {
                    at = came[steps][at];
                    answer = String.valueOf(at).concat(" ").concat(answer);
                }
            }
        }
        return answer;
    }

    static double[] exchange(int n, double[] money, int[] came) {
        double[] after = new double[MAX];
        for (int sold = 1; sold <= n; sold++)
            for (int bought = 1; bought <= n; bought++)
                if (money[sold] * rates[sold][bought] > after[bought]) {
                    after[bought] = money[sold] * rates[sold][bought];
                    came[bought] = sold;
                }
        return after;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            int n = Integer.parseInt(line);
            for (int sold = 1; sold <= n; sold++) {
                int bought = 0;
                for (String word : in.readLine().split(" ")) {
                    bought += bought + 1 == sold ? 2 : 1;
                    rates[sold][bought] = Double.parseDouble(word);
                }
            }
            System.out.println(shortest(n));
        }
    }
}
