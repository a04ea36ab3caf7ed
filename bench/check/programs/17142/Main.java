import java.io.*;
import java.util.*;

public class Main {
    static int N, M, blank, min = Integer.MAX_VALUE;
    static int[][] map;
    static List<int[]> virus = new ArrayList<>();
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    static void spread(int mask) {
        boolean[][] visited = new boolean[N][N];
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < virus.size(); i++)
            if ((mask & (1 << i)) != 0) {
                q.add(virus.get(i));
                visited[virus.get(i)[0]][virus.get(i)[1]] = true;
            }
        int left = blank;
        for (int time = 1; !q.isEmpty(); time++)
            for (int size = q.size(); size > 0; size--) {
                int[] cur = q.poll();
                for (int d = 0; d < 4; d++) {
                    int r = cur[0] + dr[d], c = cur[1] + dc[d];
                    if (r < 0 || c < 0 || r >= N || c >= N || visited[r][c] || map[r][c] == 1) continue;
                    visited[r][c] = true;
                    q.add(new int[] {r, c});
                    if (map[r][c] == 0 && --left == 0) {
                        min = Math.min(min, time);
                        return;
                    }
                }
            }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][N];
        for (int r = 0; r < N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < N; c++) {
                map[r][c] = Integer.parseInt(st.nextToken());
                if (map[r][c] == 0) blank++;
                if (map[r][c] == 2) virus.add(new int[] {r, c});
            }
        }
        if (blank == 0) min = 0;
        for (int mask = 0; mask < (1 << virus.size()); mask++)
            if (Integer.bitCount(mask) == M) spread(mask);
        System.out.println(min == Integer.MAX_VALUE ? -1 : min);
    }
}
