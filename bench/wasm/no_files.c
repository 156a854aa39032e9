/* A system for SQLite with no files, so that a module needs nothing that WASI lacks. */
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "sqlite3.h"

static int open_file(sqlite3_vfs *system, const char *name, sqlite3_file *file, int flags, int *granted) {
    return SQLITE_CANTOPEN;
}

static int fill_random(sqlite3_vfs *system, int count, char *bytes) {
    memset(bytes, 1, count);
    return count;
}

static int tell_day(sqlite3_vfs *system, double *day) {
    *day = 2440587.5 + time(NULL) / 86400.0;
    return SQLITE_OK;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs system = {
        .iVersion = 1, .szOsFile = 64, .mxPathname = 512, .zName = "none",
        .xOpen = open_file, .xRandomness = fill_random, .xCurrentTime = tell_day,
    };
    return sqlite3_vfs_register(&system, 1);
}

int sqlite3_os_end(void) {
    return SQLITE_OK;
}
