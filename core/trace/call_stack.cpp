#include "core/trace/call_stack.h"

#include <QThread>

#include <future>

namespace gridstep {
namespace {

struct GivenUp : std::exception
{
};

} // namespace

bool CallStack::run(const std::function<void()> &solver)
{
    try {
        onFreshStack(solver);
    } catch (const GivenUp &) {
        return false;
    }
    return true;
}

void CallStack::giveUp()
{
    throw GivenUp();
}

void CallStack::onFreshStack(const std::function<void()> &body)
{
    // Far more than a call takes, even in a build for debugging. Only what is used costs memory.
    constexpr Count BytesACall = 3072;
    std::packaged_task<void()> task(body);
    std::future<void> end = task.get_future();
    const std::unique_ptr<QThread> thread(QThread::create(std::ref(task)));
    thread->setStackSize(CallsAStack * BytesACall);
    thread->start();
    thread->wait();
    if (end.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        throw std::bad_alloc(); // The system had no room for the thread.
    }
    end.get();
}

} // namespace gridstep
