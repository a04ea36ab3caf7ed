/* What each mistake in lab is, how to fix it, and which of its variants was made. */
#ifndef GRIDLAB_LAB_MISTAKE_MESSAGES_H
#define GRIDLAB_LAB_MISTAKE_MESSAGES_H

#include "base/text.h"

TEXT(msg_lab_first_cell_what, "The program never puts a wall on the first cell, at the top left.",
     "맨 첫 칸(왼쪽 위)에는 벽을 세워 보지 않습니다.")
TEXT(msg_lab_first_cell_fix,
     "Start the first wall's loop at 0; only the later walls start one past the wall before.",
     "첫 번째 벽의 반복문은 0부터 시작하고, 그다음 벽만 이전 벽의 다음 칸부터 고르세요.")
TEXT(msg_lab_skips_top_left, "It skips the cell (0, 0).", "(0, 0) 칸을 건너뜁니다.")
TEXT(msg_lab_skips_first_empty, "It skips the first empty cell, wherever that is.",
     "빈 칸 목록의 첫 번째 칸을 건너뜁니다.")

TEXT(msg_lab_last_cell_what, "The program never puts a wall on the last cell, at the bottom right.",
     "맨 마지막 칸(오른쪽 아래)에는 벽을 세워 보지 않습니다.")
TEXT(
    msg_lab_last_cell_fix,
    "Let the loops reach the last cell, and test for three walls before you test for the end of the list.",
    "반복문이 마지막 칸까지 돌게 하고, 목록이 끝났는지보다 벽이 3개인지를 먼저 확인하세요.")
TEXT(msg_lab_skips_bottom_right, "It skips the cell (N-1, M-1).", "(N-1, M-1) 칸을 건너뜁니다.")
TEXT(msg_lab_skips_last_empty, "It skips the last empty cell, wherever that is.",
     "빈 칸 목록의 마지막 칸을 건너뜁니다.")

TEXT(
    msg_lab_column_what,
    "The program looks for the next wall from the last wall's column on, even in later rows, so it never tries a wall below and to the left.",
    "다음 벽을 고를 때 아래 행에서도 이전 벽의 열부터 살펴서, 왼쪽 아래에는 벽을 세워 보지 않습니다.")
TEXT(msg_lab_column_fix,
     "Start each new row at column 0, or list the empty cells and choose three from that list.",
     "행이 바뀌면 0번 열부터 다시 보거나, 빈 칸을 목록에 모아 그중 3개를 고르세요.")

TEXT(msg_lab_two_walls_what, "The program builds only two walls.", "벽을 2개만 세웁니다.")
TEXT(
    msg_lab_two_walls_fix,
    "Check where the wall count starts and stops: the virus must spread only once the third wall stands.",
    "벽의 개수를 세는 시작값과 종료 조건을 확인해, 세 번째 벽까지 세운 뒤에 바이러스를 퍼뜨리세요.")

TEXT(msg_lab_at_most_what, "The program also scores boards with fewer than three new walls.",
     "새 벽이 3개보다 적은 경우도 답의 후보로 셉니다.")
TEXT(
    msg_lab_at_most_fix,
    "Score a board only when three different empty cells have become walls, even if a wall is of no use.",
    "쓸모없는 벽이 생기더라도, 서로 다른 빈 칸 3개에 벽을 세운 경우만 세세요.")

TEXT(msg_lab_on_virus_what, "The program builds walls on viruses, which removes them.",
     "바이러스가 있는 칸에도 벽을 세워 그 바이러스를 없애 버립니다.")
TEXT(msg_lab_on_virus_fix, "Build only where the cell is 0; a test for \"not 1\" lets a 2 through.",
     "값이 0인 칸에만 벽을 세우세요(\"1이 아닌 칸\"에는 2도 들어갑니다).")

TEXT(msg_lab_kept_what, "The program does not clear one trial's infection before the next trial.",
     "한 번 퍼뜨린 바이러스를 지우지 않고 다음 경우를 시도합니다.")
TEXT(
    msg_lab_kept_fix,
    "Spread on a fresh copy of the board each time (in Python, copy every row), and clear the visited marks.",
    "매번 지도를 새로 복사해(파이썬은 행마다 복사) 그 위에 퍼뜨리고, 방문 배열도 초기화하세요.")
TEXT(msg_lab_board_left, "It spreads on the one board that every trial shares.",
     "모든 경우가 함께 쓰는 원본 지도에 퍼뜨립니다.")
TEXT(msg_lab_visits_left, "It keeps the visited marks of earlier trials.",
     "이전 경우의 방문 표시가 남아 있습니다.")

TEXT(msg_lab_sweep_what, "The program spreads the virus in one pass, so it stops too early.",
     "지도를 한 번만 훑으며 퍼뜨려서 바이러스가 끝까지 퍼지지 않습니다.")
TEXT(msg_lab_sweep_fix,
     "Put every newly infected cell in a queue, and go on until the queue is empty.",
     "새로 감염된 칸을 모두 큐에 넣고, 큐가 빌 때까지 퍼뜨리세요(BFS).")
TEXT(msg_lab_reading_order,
     "The pass is in reading order, so the virus gets little way up or left.",
     "왼쪽 위부터 차례로 훑기 때문에 위쪽과 왼쪽으로는 거의 퍼지지 못합니다.")
TEXT(msg_lab_one_step, "Only the neighbours of the original viruses are infected.",
     "처음 바이러스의 바로 옆 칸까지만 감염됩니다.")

TEXT(msg_lab_one_virus_what, "The program spreads from one virus and leaves the others out.",
     "바이러스 하나에서만 퍼뜨리고 나머지는 빠뜨립니다.")
TEXT(msg_lab_one_virus_fix, "Put every virus in the queue before the spread starts.",
     "퍼뜨리기 전에 모든 바이러스를 큐에 넣으세요.")
TEXT(msg_lab_first_source, "It uses the first virus in reading order.",
     "가장 먼저 읽은 바이러스만 씁니다.")
TEXT(msg_lab_last_source, "It uses the last virus in reading order.",
     "가장 나중에 읽은 바이러스만 씁니다.")
TEXT(msg_lab_row_sources, "It uses the first virus of each row.",
     "각 행의 첫 번째 바이러스만 씁니다.")

TEXT(msg_lab_diagonal_what, "The program spreads the virus diagonally too.",
     "바이러스를 대각선으로도 퍼뜨립니다.")
TEXT(msg_lab_diagonal_fix, "Use four directions: up, down, left and right.",
     "상하좌우 네 방향으로만 퍼뜨리세요.")

TEXT(msg_lab_direction_what, "The program spreads the virus in only three directions.",
     "바이러스를 세 방향으로만 퍼뜨립니다.")
TEXT(
    msg_lab_direction_fix,
    "Check that the direction tables hold (-1, 0), (1, 0), (0, -1) and (0, 1), and that the loop takes all four.",
    "방향 배열에 (-1, 0), (1, 0), (0, -1), (0, 1)이 모두 있는지, 반복문이 네 번 도는지 확인하세요.")
TEXT(msg_lab_never_moves, "The virus never moves {0}.", "바이러스가 {0}으로는 퍼지지 않습니다.")
TEXT(msg_lab_up, "up", "위쪽")
TEXT(msg_lab_down, "down", "아래쪽")
TEXT(msg_lab_left, "left", "왼쪽")
TEXT(msg_lab_right, "right", "오른쪽")

TEXT(msg_lab_edge_what, "The program's range check keeps the virus off an edge of the board.",
     "범위 검사가 한 칸 어긋나서 바이러스가 가장자리로 퍼지지 않습니다.")
TEXT(msg_lab_edge_fix, "A cell is on the board when 0 <= row < N and 0 <= column < M.",
     "0 <= 행 < N, 0 <= 열 < M으로 검사하세요.")
TEXT(msg_lab_never_enters, "The virus never enters {0}.", "바이러스가 {0}에는 들어가지 않습니다.")
TEXT(msg_lab_first_edges, "the first row or the first column", "첫 행과 첫 열")
TEXT(msg_lab_last_edges, "the last row or the last column", "마지막 행과 마지막 열")
TEXT(msg_lab_first_row, "the first row", "첫 행")
TEXT(msg_lab_last_row, "the last row", "마지막 행")
TEXT(msg_lab_first_column, "the first column", "첫 열")
TEXT(msg_lab_last_column, "the last column", "마지막 열")

TEXT(msg_lab_untouched_what, "The program counts on a board that the virus never touched.",
     "바이러스가 퍼지지 않은 지도에서 안전 영역을 셉니다.")
TEXT(
    msg_lab_untouched_fix,
    "In every trial, refill the queue with the viruses, spread on a copy, and then count on that same copy.",
    "경우마다 큐에 바이러스를 다시 넣고, 복사한 지도에 퍼뜨린 다음, 바로 그 복사본에서 세세요.")

TEXT(msg_lab_walls_counted_what, "The program counts the three new walls as clean cells.",
     "새로 세운 벽 3개도 안전 영역으로 셉니다.")
TEXT(msg_lab_walls_counted_fix,
     "Take the new walls off the count: clean cells = empty cells - 3 - infected cells.",
     "새로 세운 벽은 빼고 세세요(안전 영역 = 빈 칸 - 3 - 감염된 칸).")

#endif
