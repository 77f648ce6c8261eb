// The loop of mix.ril.
#include <stdio.h>

int main(void) {
    unsigned i = 0, a = 0, b = 0, c = 0;
    do {
        i += 1;
        a += i ^ b;
        b ^= a >> 3;
        c += a & b;
    } while (i < 200000000);
    printf("%u\n", c);
}
