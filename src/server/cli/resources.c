#include "server/cli/resources.h"

#include <dirent.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"

#define OWN_MEMBERSHIP "/proc/self/cgroup"
#define CGROUP_MOUNT "/sys/fs/cgroup"

typedef struct {
    const char *name;
    int (*limit_in)(const char *folder); /* of that cgroup alone; INT_MAX for none */
} cgroup_controller;

/* The first or second number in a file; 0 where there is none, as for "max". */
static long long read_number(const char *folder, const char *name, int place)
{
    char path[PATH_MAX];
    char text[64] = "";
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path) return 0;
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    char *rest = fgets(text, sizeof text, file);
    fclose(file);
    long long number = 0;
    for (int i = 0; rest && i <= place; i++) number = strtoll(rest, &rest, 10);
    return number;
}

static int folder_cpus(const char *folder)
{
    long long quota = read_number(folder, "cpu.max", 0);
    long long period = read_number(folder, "cpu.max", 1);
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

/* INT_MAX for 0, and for the huge numbers that also mean no limit. */
static int mebibytes_of(unsigned long long bytes)
{
    return bytes == 0 || bytes >> 20 >= INT_MAX ? INT_MAX : (int)(bytes >> 20);
}

/* Above v2's memory.high a process is not killed, but it is slowed almost to a stop. */
static int folder_mebibytes(const char *folder)
{
    static const char *const files[] = {"memory.max", "memory.high", "memory.limit_in_bytes"};
    int limit = INT_MAX;
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++)
        limit = smaller(limit, mebibytes_of((unsigned long long)read_number(folder, files[i], 0)));
    return limit;
}

/* The tightest limit from `path` up to the root of its hierarchy, which may be all that a container
 * sees of it. */
static int hierarchy_limit(cgroup_controller controller, const char *mount, const char *hierarchy,
                           const char *path)
{
    char folder[PATH_MAX];
    if (snprintf(folder, sizeof folder, "%s/%s%s/", mount, hierarchy, path) >= (int)sizeof folder)
        return INT_MAX;
    int limit = INT_MAX;
    for (char *slash; (slash = strrchr(folder + strlen(mount) + 1, '/'));) {
        *slash = '\0';
        limit = smaller(limit, controller.limit_in(folder));
    }
    return limit;
}

static bool is_listed(cgroup_controller controller, const char *names)
{
    for (cr_text list = cr_text_of(names); list.size;)
        if (cr_text_is(cr_text_until(&list, ','), controller.name)) return true;
    return false;
}

/* v1 mounts a hierarchy in a folder named after its controllers, though not always in the order in
 * which the kernel lists them. */
static int v1_limit(cgroup_controller controller, const char *mount, const char *path)
{
    DIR *folders = opendir(mount);
    if (!folders) return INT_MAX;
    int limit = INT_MAX;
    for (const struct dirent *entry; (entry = readdir(folders));)
        if (is_listed(controller, entry->d_name))
            limit = smaller(limit, hierarchy_limit(controller, mount, entry->d_name, path));
    closedir(folders);
    return limit;
}

static int cgroup_limit(cgroup_controller controller, const char *membership, const char *mount)
{
    FILE *file = fopen(membership, "re");
    if (!file) return INT_MAX;
    int limit = INT_MAX;
    char *line = NULL;
    /* Each line is "number:controllers:path", and v2 lists no controller. */
    for (size_t capacity = 0; getline(&line, &capacity, file) > 0;) {
        char *rest = line;
        strsep(&rest, ":");
        const char *names = strsep(&rest, ":");
        const char *path = strsep(&rest, "\n");
        if (!path) continue;
        if (!*names) limit = smaller(limit, hierarchy_limit(controller, mount, "", path));
        if (is_listed(controller, names)) limit = smaller(limit, v1_limit(controller, mount, path));
    }
    free(line);
    fclose(file);
    return limit;
}

int cgroup_cpus(const char *membership, const char *mount)
{
    return cgroup_limit((cgroup_controller){"cpu", folder_cpus}, membership, mount);
}

int cgroup_mebibytes(const char *membership, const char *mount)
{
    return cgroup_limit((cgroup_controller){"memory", folder_mebibytes}, membership, mount);
}

int usable_cpus(void)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return smaller(cpus, cgroup_cpus(OWN_MEMBERSHIP, CGROUP_MOUNT));
}

int usable_mebibytes(void)
{
    int limit = mebibytes_of((unsigned long long)sysconf(_SC_PHYS_PAGES) *
                             (unsigned long long)sysconf(_SC_PAGESIZE));
    struct rlimit own;
    if (getrlimit(RLIMIT_AS, &own) == 0) limit = smaller(limit, mebibytes_of(own.rlim_cur));
    if (getrlimit(RLIMIT_DATA, &own) == 0) limit = smaller(limit, mebibytes_of(own.rlim_cur));
    return smaller(limit, cgroup_mebibytes(OWN_MEMBERSHIP, CGROUP_MOUNT));
}
