import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Calls the submitted method as its judge would. The argument names its class. */
class PathpadDriver {
    public static void main(String[] args) throws Throwable {
        String text = new String(Files.readAllBytes(Paths.get("input.txt")), "UTF-8").trim();
        String[] rows = text.substring(1, text.length() - 1).trim().split("]");
        int[][] board = new int[rows.length][];
        for (int r = 0; r < rows.length; r++) {
            String[] cells = rows[r].substring(rows[r].indexOf('[') + 1).split(",");
            board[r] = new int[cells.length];
            for (int c = 0; c < cells.length; c++) {
                board[r][c] = Integer.parseInt(cells[c].trim());
            }
        }

        Class<?> submitted = Class.forName(args[0]);
        Constructor<?> constructor = submitted.getDeclaredConstructor();
        Method solution = submitted.getDeclaredMethod("solution", int[][].class);
        constructor.setAccessible(true);
        solution.setAccessible(true);
        try {
            Object answer = solution.invoke(constructor.newInstance(), (Object) board);
            Files.write(Paths.get("answer.txt"), String.valueOf(answer).getBytes("UTF-8"));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
