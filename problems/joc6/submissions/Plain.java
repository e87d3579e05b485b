import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;

/** Right: Nim on the diagonal. */
public class Plain {
    private static int numberAt(String line, int index) {
        int start = 0;
        for (int skipped = 0; skipped < index; skipped++) {
            start = line.indexOf(' ', start) + 1;
        }
        int end = line.indexOf(' ', start);
        return Integer.parseInt(end < 0 ? line.substring(start) : line.substring(start, end));
    }

    public static void main(String[] arguments) throws IOException {
        try (BufferedReader in = new BufferedReader(new FileReader("joc6.in"));
                PrintWriter out = new PrintWriter("joc6.out")) {
            for (int n; (n = numberAt(in.readLine(), 0)) != 0; ) {
                int nimSum = 0;
                for (int row = 0; row < n; row++) {
                    nimSum ^= numberAt(in.readLine(), row);
                }
                out.println(nimSum != 0 ? 1 : 2);
            }
        }
    }
}
