/* libdds on one thread, with a table of 30 MB: for each PBN deal on standard input, one line
 * with North-South's par score. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <dds/dll.h>

int main(void)
{
    SetResources(30, 1);
    for (struct ddTableDealPBN deal; fgets(deal.cards, sizeof deal.cards, stdin);) {
        deal.cards[strcspn(deal.cards, "\n")] = '\0';
        struct ddTableResults table;
        struct parResultsMaster par;
        if (CalcDDtablePBN(deal, &table) != RETURN_NO_FAULT ||
            DealerParBin(&table, &par, 0, 0) != RETURN_NO_FAULT)
            _exit(1);
        printf("%d\n", par.score);
        fflush(stdout);
    }
    _exit(0);
}
