/* The least that a program can do with SQLite: the time to its answer is all start-up. */
#include <stdio.h>

#include "sqlite3.h"

static int print_row(void *unused, int count, char **values, char **names) {
    return puts(values[0]) < 0;
}

int main(void) {
    sqlite3 *database;
    return sqlite3_open(":memory:", &database) || sqlite3_exec(database, "select 6 * 7", print_row, NULL, NULL);
}
