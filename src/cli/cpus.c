#include "cli/cpus.h"

#include <dirent.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cardrules/text.h"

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

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* The tightest quota from `path` up to the root of its hierarchy, which may be all that a container
 * sees of it. */
static int hierarchy_cpus(const char *mount, const char *hierarchy, const char *path)
{
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s/%s%s/", mount, hierarchy, path) >= (int)sizeof folder)
        return INT_MAX;
    int cpus = INT_MAX;
    for (char *slash; (slash = strrchr(folder + strlen(mount) + 1, '/'));) {
        *slash = '\0';
        cpus = smaller(cpus, folder_cpus(folder));
    }
    return cpus;
}

static bool lists_cpu(const char *controllers)
{
    for (cr_text list = cr_text_of(controllers); list.size;)
        if (cr_text_is(cr_text_until(&list, ','), "cpu")) return true;
    return false;
}

/* v1 mounts a hierarchy in a folder named after its controllers, though not always in the order in
 * which the kernel lists them. */
static int v1_cpus(const char *mount, const char *path)
{
    DIR *folders = opendir(mount);
    if (!folders) return INT_MAX;
    int cpus = INT_MAX;
    for (const struct dirent *entry; (entry = readdir(folders));)
        if (lists_cpu(entry->d_name))
            cpus = smaller(cpus, hierarchy_cpus(mount, entry->d_name, path));
    closedir(folders);
    return cpus;
}

int cgroup_cpus(const char *membership, const char *mount)
{
    FILE *file = fopen(membership, "re");
    if (!file) return INT_MAX;
    int cpus = INT_MAX;
    char *line = NULL;
    /* Each line is "number:controllers:path", and v2 lists no controller. */
    for (size_t capacity = 0; getline(&line, &capacity, file) > 0;) {
        char *rest = line;
        strsep(&rest, ":");
        const char *controllers = strsep(&rest, ":");
        const char *path = strsep(&rest, "\n");
        if (!path) continue;
        if (!*controllers) cpus = smaller(cpus, hierarchy_cpus(mount, "", path));
        if (lists_cpu(controllers)) cpus = smaller(cpus, v1_cpus(mount, path));
    }
    free(line);
    fclose(file);
    return cpus;
}

int usable_cpus(void)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return smaller(cpus, cgroup_cpus("/proc/self/cgroup", "/sys/fs/cgroup"));
}
