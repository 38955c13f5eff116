import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Calls the submitted method as its judge would. The arguments name it and its class. */
class PathpadDriver {
    public static void main(String[] args) throws Throwable {
        List<String> lines = Files.readAllLines(Paths.get("input.txt"));
        Object[] arguments = new Object[lines.size()];
        Class<?>[] types = new Class<?>[lines.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = parse(lines.get(i).trim());
            types[i] = arguments[i] instanceof Integer ? int.class : arguments[i].getClass();
        }

        Class<?> submitted = Class.forName(args[1]);
        Constructor<?> constructor = submitted.getDeclaredConstructor();
        Method solution = submitted.getDeclaredMethod(args[0], types);
        constructor.setAccessible(true);
        solution.setAccessible(true);
        try {
            Object answer = solution.invoke(constructor.newInstance(), arguments);
            Files.write(Paths.get("answer.txt"), String.valueOf(answer).getBytes("UTF-8"));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Object parse(String line) {
        if (!line.startsWith("[")) {
            return Integer.valueOf(line);
        }
        String inside = line.substring(1, line.length() - 1);
        if (inside.startsWith("\"")) {
            return inside.replace("\"", "").split(", *");
        }
        String[] rows = inside.split("]");
        int[][] board = new int[rows.length][];
        for (int r = 0; r < rows.length; r++) {
            String[] cells = rows[r].substring(rows[r].indexOf('[') + 1).split(",");
            board[r] = new int[cells.length];
            for (int c = 0; c < cells.length; c++) {
                board[r][c] = Integer.parseInt(cells[c].trim());
            }
        }
        return board;
    }
}
