/* A mean with its standard error, as a cell of a table. */
#ifndef CARDRULES_BENCH_MEAN_H
#define CARDRULES_BENCH_MEAN_H

#include <math.h>
#include <stdio.h>

typedef struct {
    double count, sum, squares;
} mean;

static inline void add(mean *figure, double value)
{
    *figure = (mean){figure->count + 1, figure->sum + value, figure->squares + value * value};
}

static inline void print_mean(mean figure, int digits)
{
    double average = figure.sum / figure.count;
    double error = sqrt((figure.squares / figure.count - average * average) / (figure.count - 1));
    printf(" %.*f ± %.*f |", digits, average, digits, error);
}

#endif
