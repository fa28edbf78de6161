#include "tests/support/client.h"

#include "tests/support/suite.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 16 };

struct running running;

/* Returns the program's standard output. Its standard error goes to `errors`, or else there too. */
static FILE *spawn(const char *const *flags, FILE *errors, pid_t *process) {
    const char *program = getenv("PUZZLED");
    const char *arguments[MOST_ARGUMENTS] = {program ? program : "build/puzzled", "--port", "0"};
    for (int i = 0; flags && flags[i]; i++) {
        arguments[3 + i] = flags[i];
    }
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    *process = fork();
    if (*process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        dup2(errors ? fileno(errors) : ends[1], STDERR_FILENO);
        execv(arguments[0], (char **)arguments);
        _exit(127);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

static int exit_status(pid_t process) {
    int status = 0;
    ck_assert_int_eq(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void start_daemon(const char *const *flags) {
    start_daemon_with_log(flags, tmpfile());
}

void start_daemon_with_log(const char *const *flags, FILE *log) {
    static const char ready[] = "listening on http://127.0.0.1:";
    signal(SIGPIPE, SIG_IGN);
    running = (struct running){.log = log, .curl = curl_easy_init()};
    FILE *output = spawn(flags, running.log, &running.process);
    char line[100] = "";
    ck_assert_msg(fgets(line, sizeof line, output) && strstr(line, ready) == line, "no daemon");
    fclose(output);
    running.port = (int)strtol(line + strlen(ready), NULL, 10);
}

void stop_daemon(void) {
    curl_easy_cleanup(running.curl);
    kill(running.process, SIGTERM);
    int status = exit_status(running.process);
    rewind(running.log);
    for (char line[2000]; status != 0 && fgets(line, sizeof line, running.log);) {
        fputs(line[0] == '{' ? "" : line, stderr);
    }
    ck_assert_int_eq(status, 0);
}

int run_program(const char *const *flags, char *output, size_t room) {
    pid_t process = 0;
    FILE *printed = spawn(flags, NULL, &process);
    output[fread(output, 1, room - 1, printed)] = '\0';
    fclose(printed);
    return exit_status(process);
}

struct received fetch(struct question question) {
    static char *body;
    struct received received = {0};
    free(body);
    FILE *out = open_memstream(&body, &received.length);
    char *url = NULL;
    REQUIRE(asprintf(&url, "http://127.0.0.1:%d%s", running.port, question.target) > 0);
    struct curl_slist *headers = NULL;
    for (int i = 0; question.headers && question.headers[i]; i++) {
        headers = curl_slist_append(headers, question.headers[i]);
    }
    CURL *curl = running.curl;
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, out);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, question.method);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING,
                     question.zstd   ? "zstd"
                     : question.gzip ? "gzip"
                                     : NULL);
    curl_easy_setopt(curl, CURLOPT_NOBODY,
                     (long)(question.method && !strcmp(question.method, "HEAD")));
    if (question.body) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, question.body);
    }
    long connections = 0;
    if (curl_easy_perform(curl) == CURLE_OK) {
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &received.status);
        curl_easy_getinfo(curl, CURLINFO_NUM_CONNECTS, &connections);
    }
    curl_slist_free_all(headers);
    free(url);
    fclose(out);
    received.body = body;
    received.reused_connection = connections == 0;
    return received;
}

const char *header(const char *name) {
    struct curl_header *found = NULL;
    return curl_easy_header(running.curl, name, 0, CURLH_HEADER, -1, &found) ? "" : found->value;
}

void await_metric(const char *line) {
    char whole_line[200];
    snprintf(whole_line, sizeof whole_line, "\n%s\n", line);
    for (int tries = 0; !strstr(get("/metrics").body, whole_line); tries++) {
        ck_assert_msg(tries < 3000, "/metrics never said %s", line);
        usleep(20000);
    }
}

long metric(const char *name) {
    char line_start[200];
    int length = snprintf(line_start, sizeof line_start, "\n%s ", name);
    const char *line = strstr(get("/metrics").body, line_start);
    return line ? strtol(line + length, NULL, 10) : -1;
}

int send_raw(const char *text) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)running.port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int link = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert_int_eq(connect(link, (struct sockaddr *)&address, sizeof address), 0);
    ck_assert_int_eq(send(link, text, strlen(text), 0), (long)strlen(text));
    return link;
}

int send_get(const char *target) {
    char *text = NULL;
    REQUIRE(asprintf(&text, "GET %s HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n", target) > 0);
    int link = send_raw(text);
    free(text);
    return link;
}

void reset_connection(int link) {
    setsockopt(link, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    close(link);
}

const char *read_to_end(int link) {
    static char *text;
    size_t length = 0;
    free(text);
    FILE *out = open_memstream(&text, &length);
    char block[1 << 14];
    for (ssize_t count = 0; (count = recv(link, block, sizeof block, 0)) > 0;) {
        fwrite(block, 1, (size_t)count, out);
    }
    fclose(out);
    close(link);
    return text;
}
