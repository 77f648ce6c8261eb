// The loop of table.ril.
#include <stdio.h>

static unsigned M[1 << 14];

int main(void) {
    unsigned i = 0, x = 0, y = 0;
    do {
        i += 1;
        unsigned p = x & 0xfffc;
        M[p / 4] += i ^ y;
        y += M[p / 4];
        x ^= y >> 2;
    } while (i < 100000000);
    printf("%u\n", x);
}
