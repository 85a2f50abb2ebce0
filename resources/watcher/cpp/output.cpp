// Makes what a program prints part of the step that prints it. All of it goes on to the real
// streams, through the same buffers as in a plain run.

#include "run.h"
#include "wire.h"

#include <cstdio>
#include <cstring>
#include <iostream>
#include <typeinfo>

namespace gridstep {
namespace {

void notePrinted(std::string_view text);

/// Stands between a stream of C++ and its buffer.
class Tap : public std::streambuf
{
public:
    explicit Tap(std::ostream &stream) : m_real(stream.rdbuf())
    {
        const std::ios::iostate state = stream.rdstate();
        stream.rdbuf(this);
        stream.setstate(state);
    }

protected:
    std::streamsize xsputn(const char *text, std::streamsize count) override
    {
        notePrinted({text, Size(count)});
        return m_real->sputn(text, count);
    }

    int_type overflow(int_type code) override
    {
        const char letter = traits_type::to_char_type(code);
        return code == traits_type::eof() || xsputn(&letter, 1) == 1 ? traits_type::not_eof(code)
                                                                     : traits_type::eof();
    }

    int sync() override { return m_real->pubsync(); }

private:
    std::streambuf *m_real;
};

struct Output
{
    const std::streambuf *tapped = nullptr;
    std::string unsent;
};

Output &output()
{
    static Output &one = *new Output;
    return one;
}

void notePrinted(std::string_view text)
{
    if (const Inside inside; inside) {
        output().unsent += text;
    }
}

void tapStreams()
{
    for (std::ostream *stream : {&std::cout, &std::cerr, &std::clog}) {
        if (stream->rdbuf() != nullptr) {
            new Tap(*stream); // A stream may be written to until the very end.
        }
    }
    output().tapped = std::cout.rdbuf();
}

ssize_t writeTapped(void *real, const char *text, Size count)
{
    notePrinted({text, count});
    return ssize_t(std::fwrite(text, 1, count, static_cast<std::FILE *>(real)));
}

int closeTapped(void *real)
{
    return std::fclose(static_cast<std::FILE *>(real));
}

/// The same for a stream of C.
std::FILE *tapped(std::FILE *real)
{
    std::FILE *tap = fopencookie(real, "w", {nullptr, writeTapped, nullptr, closeTapped});
    std::setvbuf(tap, nullptr, _IONBF, 0);
    tap->_fileno = fileno(real); // After `sync_with_stdio(false)`, `cout` writes straight to this.
    return tap;
}

} // namespace

void watchOutput()
{
    tapStreams();
    stdout = tapped(stdout);
    stderr = tapped(stderr);
}

void sendOutput()
{
    Output &all = output();
    // `sync_with_stdio(false)` gives the streams new buffers. One of the program's is left alone.
    if (const std::streambuf *buffer = std::cout.rdbuf();
        buffer != std::exchange(all.tapped, buffer) && buffer != nullptr
        && std::strstr(typeid(*buffer).name(), "stdio_filebuf") != nullptr) {
        tapStreams();
    }
    if (!all.unsent.empty()) {
        const wire::Word text = wire::beginConstant(wire::Constant::String);
        wire::sendText({all.unsent});
        wire::send({about(wire::Record::Print), text});
        all.unsent.clear();
    }
}

void flushOutput()
{
    std::cout.flush();
    std::fflush(nullptr);
}

} // namespace gridstep
