import java.io.FileReader;
import java.io.PrintStream;

/** Wrong: the XOR is not reset between sets. */
public class StaleXor {
    private static int nimSum;

    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader lines = new java.io.BufferedReader(new FileReader("joc6.in"));
        PrintStream answers = new PrintStream("joc6.out");
        for (String size = lines.readLine(); !size.equals("0"); size = lines.readLine()) {
            for (int i = 0; i < Integer.parseInt(size); i++) {
                nimSum ^= Integer.parseInt(lines.readLine().split(" ", i + 2)[i]);
            }
            answers.println(nimSum == 0 ? "2" : "1");
        }
        answers.close();
    }
}
