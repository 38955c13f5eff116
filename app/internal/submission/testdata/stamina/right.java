import java.io.*;
import java.util.*;

class Walker {
    int x, y, left;

    Walker(int x, int y, int left) {
        this.x = x;
        this.y = y;
        this.left = left;
    }
}

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int t = next(); t > 0; t--) {
            int h = next(), w = next(), o = next(), f = next(), xs = next(), ys = next(), xe = next(), ye = next();
            int[][] height = new int[h + 1][w + 1];
            while (o-- > 0) height[next()][next()] = next();
            boolean[][] seen = new boolean[h + 1][w + 1];
            Queue<Walker> queue = new ArrayDeque<>();
            queue.add(new Walker(xs, ys, f));
            seen[xs][ys] = true;
            while (!queue.isEmpty()) {
                Walker at = queue.poll();
                for (int d = 0; d < 4 && at.left > 0; d++) {
                    int x = at.x + dx[d], y = at.y + dy[d];
                    if (x < 1 || y < 1 || x > h || y > w || seen[x][y] || height[x][y] - height[at.x][at.y] > at.left) continue;
                    seen[x][y] = true;
                    queue.add(new Walker(x, y, at.left - 1));
                }
            }
            out.write(seen[xe][ye] ? "잘했어!!\n" : "인성 문제있어??\n");
        }
        out.flush();
    }
}
