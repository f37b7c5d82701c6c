#include "cli/cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first or second number in a file; 0 where there is none, as for "max". */
static long read_number(const char *folder, const char *name, int place)
{
    char path[PATH_MAX];
    char text[64] = "";
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path) return 0;
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    char *rest = fgets(text, sizeof text, file);
    fclose(file);
    long number = 0;
    for (int i = 0; rest && i <= place; i++) number = strtol(rest, &rest, 10);
    return number;
}

static int folder_cpus(const char *folder)
{
    long quota = read_number(folder, "cpu.max", 0);
    long period = read_number(folder, "cpu.max", 1);
    if (quota <= 0) {
        quota = read_number(folder, "cpu.cfs_quota_us", 0);
        period = read_number(folder, "cpu.cfs_period_us", 0);
    }
    if (quota <= 0 || period <= 0 || quota / period >= INT_MAX) return INT_MAX;
    return (int)((quota + period - 1) / period);
}

int cgroup_cpus(const char *membership, const char *mount)
{
    FILE *file = fopen(membership, "re");
    if (!file) return INT_MAX;
    int cpus = INT_MAX;
    /* Each line is "number:controllers:path". v2 lists no controller, and v1 mounts each list in a
     * folder of that name. A container may see only the root of that path. */
    for (char line[1024]; fgets(line, sizeof line, file);) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":");
        if (!rest) continue;
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%s%s/", mount, controllers, strsep(&rest, "\n"));
        for (char *slash; (slash = strrchr(folder + strlen(mount) + 1, '/'));) {
            *slash = '\0';
            int limit = folder_cpus(folder);
            if (limit < cpus) cpus = limit;
        }
    }
    fclose(file);
    return cpus;
}

int usable_cpus(void)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    int quota = cgroup_cpus("/proc/self/cgroup", "/sys/fs/cgroup");
    return quota < cpus ? quota : cpus;
}
