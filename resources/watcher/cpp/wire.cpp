#include "wire.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace gridstep::wire {
namespace {

constexpr Word Greeting = 0x47726964;

int channel = -1;
std::array<Word, 16384> batch;
std::size_t batched = 0;
Word constants = 4;

void sendOne(Word word)
{
    if (batched == batch.size()) {
        flush();
    }
    batch[batched++] = word;
}

/// Takes one character from the front. A byte that is not UTF-8 stands for itself.
Word takeCharacter(std::string_view &text)
{
    const auto first = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (first < 0xC2 || first > 0xF4) {
        return first;
    }
    const int following = 1 + int(first >= 0xE0) + int(first >= 0xF0);
    Word character = first & (0x3F >> following);
    for (int index = 0; index < following; ++index) {
        if (index >= int(text.size()) || (text[index] & 0xC0) != 0x80) {
            return first;
        }
        character = character << 6 | (text[index] & 0x3F);
    }
    text.remove_prefix(following);
    return character;
}

} // namespace

void takeOverStandardError()
{
    channel = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
    dup2(fileno(std::fopen("/dev/null", "we")), STDERR_FILENO);
    send({Greeting});
    flush();
}

void hangUp()
{
    channel = -1;
}

void send(std::initializer_list<Word> words)
{
    for (const Word word : words) {
        sendOne(word);
    }
}

void sendCounted(const Word *first, std::size_t count)
{
    sendOne(Word(count));
    for (std::size_t index = 0; index < count; ++index) {
        sendOne(first[index]);
    }
}

void sendText(std::initializer_list<std::string_view> pieces)
{
    Word count = 0;
    for (std::string_view rest : pieces) {
        for (; !rest.empty(); ++count) {
            takeCharacter(rest);
        }
    }
    sendOne(count);
    for (std::string_view rest : pieces) {
        while (!rest.empty()) {
            sendOne(takeCharacter(rest));
        }
    }
}

Word beginConstant(Constant kind)
{
    sendOne(about(Record::Constant, int(kind)));
    return constants++ << 2 | 2;
}

void flush()
{
    std::string_view rest(reinterpret_cast<const char *>(batch.data()), batched * sizeof(Word));
    batched = 0;
    while (!rest.empty() && channel >= 0) {
        // A program may have a global called `write`, which would take that function's place.
        const long written = syscall(SYS_write, channel, rest.data(), rest.size());
        if (written >= 0) {
            rest.remove_prefix(written);
        } else if (errno != EINTR) {
            hangUp();
        }
    }
}

} // namespace gridstep::wire
