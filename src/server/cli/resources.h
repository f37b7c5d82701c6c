/* How much of the machine this process may use. */
#ifndef CARDRULES_SERVER_CLI_RESOURCES_H
#define CARDRULES_SERVER_CLI_RESOURCES_H

/* Its CPU affinity, lowered to its cgroup's quota. */
int usable_cpus(void);

/* The machine's memory, lowered to its cgroup's limit and to `ulimit -v` and `ulimit -d`. */
int usable_mebibytes(void);

/* The tightest limit of the cgroup (v2 or v1) that a membership file such as /proc/self/cgroup
 * names under `mount`, and of its ancestors. INT_MAX where there is none. CPUs are rounded up. */
int cgroup_cpus(const char *membership, const char *mount);
int cgroup_mebibytes(const char *membership, const char *mount);

#endif
