// Runs a command with its output thrown away, and prints its wall time in nanoseconds and its peak
// memory in KiB. A child of the benchmark itself would inherit that large process's peak.
#include <chrono>
#include <cstdio>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int, char **argv) {
    int discard = open("/dev/null", O_WRONLY), status;
    auto started = std::chrono::steady_clock::now();
    if (vfork() == 0) {
        dup2(discard, 1);
        dup2(discard, 2);
        execv(argv[1], argv + 1);
        _exit(127);
    }
    rusage usage;
    wait3(&status, 0, &usage);
    std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - started;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    printf("%lld %ld\n", (long long)elapsed.count(), usage.ru_maxrss);
    return status != 0;
}
