import java.util.*;

public class Shark {
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1}, dc = {0, -1, -1, -1, 0, 1, 1, 1};
    static int max;

    static void dfs(int[] before, int[] dirsBefore, int shark, int heading, int sum) {
        int[] cell = before.clone(), dirs = dirsBefore.clone();
        sum += cell[shark];
        heading = dirs[cell[shark]];
        cell[shark] = 0;
        max = Math.max(max, sum);
        for (int fish = 1; fish <= 16; fish++) {
            int at = 0;
            while (at < 16 && cell[at] != fish) at++;
            if (at == 16) continue;
            for (int tries = 0; tries < 8; tries++) {
                int r = at / 4 + dr[dirs[fish]], c = at % 4 + dc[dirs[fish]];
                if (r >= 0 && c >= 0 && r < 4 && c < 4 && r * 4 + c != shark) {
                    cell[at] = cell[r * 4 + c];
                    cell[r * 4 + c] = fish;
                    break;
                }
                dirs[fish] = (dirs[fish] + 1) % 8;
            }
        }
        for (int k = 1; k < 4; k++) {
            int r = shark / 4 + dr[heading] * k, c = shark % 4 + dc[heading] * k;
            if (r >= 0 && c >= 0 && r < 4 && c < 4 && cell[r * 4 + c] != 0)
                dfs(cell, dirs, r * 4 + c, heading, sum);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] cell = new int[16], dirs = new int[17];
        for (int i = 0; i < 16; i++) {
            cell[i] = sc.nextInt();
            dirs[cell[i]] = sc.nextInt() - 1;
        }
        dfs(cell, dirs, 0, dirs[cell[0]], 0);
        System.out.println(max);
    }
}
