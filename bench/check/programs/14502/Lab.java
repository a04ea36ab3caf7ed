package boj.samsung;

import java.util.*;

public class Lab {
    static int N, M, max;
    static int[][] map;
    static List<int[]> empty = new ArrayList<>(), virus = new ArrayList<>();
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    static void bfs() {
        boolean[][] visited = new boolean[N][M];
        Queue<int[]> q = new LinkedList<>(virus);
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                if (r < 0 || c < 0 || r >= N || c >= M || visited[r][c] || map[r][c] != 0) continue;
                visited[r][c] = true;
                q.add(new int[] {r, c});
            }
        }
        int count = 0;
        for (int[] e : empty) if (map[e[0]][e[1]] == 0 && !visited[e[0]][e[1]]) count++;
        max = Math.max(max, count);
    }

    static void set(int index, int value) {
        map[empty.get(index)[0]][empty.get(index)[1]] = value;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        map = new int[N][M];
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++) {
                map[r][c] = sc.nextInt();
                if (map[r][c] == 0) empty.add(new int[] {r, c});
                if (map[r][c] == 2) virus.add(new int[] {r, c});
            }
        for (int a = 0; a < empty.size(); a++)
            for (int b = a + 1; b < empty.size(); b++)
                for (int c = b + 1; c < empty.size(); c++) {
                    set(a, 1); set(b, 1); set(c, 1);
                    bfs();
                    set(a, 0); set(b, 0); set(c, 0);
                }
        System.out.println(max);
    }
}
