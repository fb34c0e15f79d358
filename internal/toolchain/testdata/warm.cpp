// Does what its first argument names. The cases that print their state then spoil it, for the next run to see.
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cassert>
#include <chrono>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

static int firstByte;
__attribute__((constructor(101))) static void readEarly() { firstByte = getchar(); }

static const auto started = std::chrono::system_clock::now();
static int runs, table[4];
static volatile int largest = INT_MAX;

static void showLimit(int resource) {
  rlimit limit;
  getrlimit(resource, &limit);
  std::cout << limit.rlim_cur << ' ' << limit.rlim_max << '\n';
  limit.rlim_cur = limit.rlim_max = limit.rlim_cur / 2;
  setrlimit(resource, &limit);
}

static int descend(int depth) {
  volatile char frame[1024] = {};
  return depth ? descend(depth - 1) + frame[depth % 1024] : 0;
}

static void fill(size_t megabytes) {
  for (size_t i = 0; i < megabytes; i++) {
    char *volatile block = new char[1 << 20];
    memset(block, 1, 1 << 20);
  }
}

int main(int argc, char **argv) {
  std::string name = argv[1], word;
  if (name == "globals") std::cout << runs++ << ' ' << rand() << ' ' << errno;
  if (name == "constructor") std::cout << char(firstByte);
  if (name == "clock") std::cout << std::chrono::nanoseconds(started.time_since_epoch()).count();
  if (name == "processor clock") {
    std::cout << clock() * 1000 / CLOCKS_PER_SEC;
    while (clock() < CLOCKS_PER_SEC / 5) continue;
  }
  if (name == "unread input") std::cin >> word, std::cout << word;
  if (name == "unflushed output") printf("lost"), _exit(0);
  if (name == "/dev/stdin") std::cout << char(fgetc(fopen("/dev/stdin", "r")));
  if (name == "descriptors") {
    for (int fd = 0; fd < 4; fd++) {
      struct stat about;
      if (fstat(fd, &about) != 0) continue;
      std::cout << fd << ' ' << (about.st_mode & S_IFMT) << ' ' << fcntl(fd, F_GETFL) << '\n';
      fcntl(fd, F_SETFL, O_NONBLOCK);
    }
  }
  if (name == "files") return system("cat given; ls -A; echo more >>given; touch left; mkdir -p a/b") + chdir("a");
  if (name == "environment") {
    for (char **entry = environ; *entry; entry++) std::cout << *entry << '\n';
    setenv("SPOILT", "1", 1);
  }
  if (name == "settings") {
    std::cout << umask(0) << ' ' << (signal(SIGINT, SIG_IGN) == SIG_DFL) << ' ' << (getpgrp() == getpid());
    std::cout << ' ' << alarm(100);
  }
  if (name == "limits") showLimit(RLIMIT_STACK), showLimit(RLIMIT_NOFILE), showLimit(RLIMIT_FSIZE);
  if (name == "arguments") {
    for (int i = 0; argv[i]; i++) std::cout << argc << '[' << argv[i] << ']';
  }
  if (name == "child") {
    pid_t child = fork();
    if (child == 0) setsid(), pause();
    std::cout << child;
  }
  if (name == "parent") std::cout << getppid();
  if (name == "linger" && symlink(std::to_string(getpid()).c_str(), argv[2]) == 0) pause();
  if (name == "deep") return descend(100000);
  if (name == "endless recursion") return descend(-1);
  if (name == "fill") fill(atoi(argv[2]));
  if (name == "exit") return 7;
  if (name == "assert") assert(argc == 0);
  if (name == "throw") return std::vector<int>().at(1);
  if (name == "overflow") std::cout << largest + argc;
  if (name == "index") std::cout << table[argc + 2];
  if (name == "spin") while (largest) continue;
  if (name == "sleep") pause();
  if (name == "flood") while (largest) std::cout << std::string(4000, 'x');
}
