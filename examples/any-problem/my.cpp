// The largest sum of one or more neighbouring numbers. It is wrong.
#include <algorithm>
#include <cstdio>

int main() {
    int count, best = 0, sum = 0;
    scanf("%d", &count);
    while (count--) {
        int number;
        scanf("%d", &number);
        sum = std::max(sum + number, number);
        best = std::max(best, sum);
    }
    printf("%d\n", best);
}
