// Linked into both builds, as C or C++. When the keeper asks for it, the program stops before any of
// its own code has run, even a constructor, and forks for each run. forkserver_linux.go has the protocol.
//
// A solution may well have a `read` or a `fork` of its own, which would take the place of the
// library's. So this file calls only syscall and names that are reserved.
#include <stdint.h>
#if defined(__linux__) && defined(__GLIBC__) && defined(__LP64__)
#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C"
#endif
int __fork(void);

enum { KEEPER = 3, STREAMS = 3, MAX_REQUEST_BYTES = 64 << 10 };

// What changes from run to run has pages of its own. On the stack, a program could meet it as the
// value of a variable that it hasn't set; among the globals, just past the end of an array.
struct server {
  int status;
  struct rusage used;
  int64_t reply[3];
  struct iovec part;
  struct msghdr message;
  char rights[CMSG_SPACE(STREAMS * sizeof(int))];
  char request[MAX_REQUEST_BYTES];
};

// The keeper is our parent, and has made the socket.
static int has_keeper(void) {
  int peer[3];  // a process, a user and a group
  socklen_t size = sizeof peer;
  return syscall(SYS_getsockopt, KEEPER, SOL_SOCKET, SO_PEERCRED, peer, &size) == 0 && peer[0] == syscall(SYS_getppid);
}

static void require(int is_fine) {
  if (!is_fine) syscall(SYS_exit_group, 1);
}

static void reply(struct server *s) {
  const struct timeval *user = &s->used.ru_utime, *kernel = &s->used.ru_stime;
  s->reply[0] = s->status;
  s->reply[1] = (user->tv_sec + kernel->tv_sec) * 1000000000 + (user->tv_usec + kernel->tv_usec) * 1000;
  s->reply[2] = s->used.ru_maxrss << 10;
  require(syscall(SYS_write, KEEPER, s->reply, sizeof s->reply) > 0);
}

// The standard streams must be closed, so that those of the request get their numbers.
static void receive(struct server *s) {
  s->part.iov_base = s->request;
  s->part.iov_len = sizeof s->request;
  s->message.msg_iov = &s->part;
  s->message.msg_iovlen = 1;
  s->message.msg_control = s->rights;
  s->message.msg_controllen = sizeof s->rights;
  require(syscall(SYS_recvmsg, KEEPER, &s->message, 0) > 0);
}

static void close_streams(void) {
  for (int stream = 0; stream < STREAMS; stream++) syscall(SYS_close, stream);
}

// Returns only in a fork.
static void serve(struct server *s) {
  close_streams();
  syscall(SYS_getrusage, RUSAGE_SELF, &s->used);
  for (;;) {
    reply(s);
    receive(s);
    int child = __fork();
    if (child == 0) return;
    close_streams();
    require(child > 0 && syscall(SYS_wait4, child, &s->status, 0, &s->used) == child);
  }
}

static void start(int argc, char **argv, char **environment) {
  (void)environment;
  int first_errno = errno;
  if (has_keeper()) {
    long server = syscall(SYS_getpid);
    long access = PROT_READ | PROT_WRITE, kind = MAP_PRIVATE | MAP_ANONYMOUS;
    long pages = syscall(SYS_mmap, 0L, sizeof(struct server), access, kind, -1L, 0L);
    require(pages != -1);
    struct server *s = (struct server *)pages;
    serve(s);

    syscall(SYS_prctl, PR_SET_PDEATHSIG, (long)SIGKILL);
    require(syscall(SYS_getppid) == server);  // or it died before that
    syscall(SYS_close, KEEPER);
    syscall(SYS_setpgid, 0, 0);
    char *text = s->request;
    require(syscall(SYS_chdir, text) == 0);
    for (int i = 1; i < argc; i++) {
      while (*text) text++;
      argv[i] = ++text;
    }
  }
  errno = first_errno;
}

// These functions are called before every constructor.
__attribute__((section(".preinit_array"), used)) static void (*start_first)(int, char **, char **) = start;
#endif
