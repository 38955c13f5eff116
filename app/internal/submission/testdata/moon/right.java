package practice.dp;

import java.io.*;
import java.util.*;

// This was public class Main { when it was submitted.
public class Boj17485 {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken()), m = Integer.parseInt(line.nextToken());
        int[][] above = new int[m + 2][3];
        for (int i = 0; i < n; i++) {
            int[][] here = new int[m + 2][3];
            Arrays.fill(here[0], 1_000_000_000);
            Arrays.fill(here[m + 1], 1_000_000_000);
            line = new StringTokenizer(in.readLine());
            for (int j = 1; j <= m; j++) {
                int fuel = Integer.parseInt(line.nextToken());
                for (int d = 0; d < 3; d++) {
                    here[j][d] = Math.min(above[j + 1 - d][(d + 1) % 3], above[j + 1 - d][(d + 2) % 3]) + fuel;
                }
            }
            above = here;
        }
        int best = Integer.MAX_VALUE;
        for (int[] cell : above) for (int fuel : cell) best = Math.min(best, fuel);
        System.out.println(best);
    }
}
