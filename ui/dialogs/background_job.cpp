#include "ui/dialogs/background_job.h"

#include "ui/widgets/controls.h"

#include <QProgressDialog>

#include <thread>

namespace gridstep {
namespace {

class BackgroundJob : public QProgressDialog
{
public:
    BackgroundJob(QWidget *parent, const QString &label,
                  const std::function<Failure(const Progress &)> &work,
                  const std::function<void()> &done)
        : QProgressDialog(label, phrase("Cancel"), 0, 0, parent)
    {
        setMinimumDuration(300);
        setAutoReset(false);
        setValue(0);
        connect(this, &QProgressDialog::canceled, this, [this] { m_thread.request_stop(); });
        m_thread = std::jthread(
            [this, work, done](const std::stop_token &stop) { run(work, done, stop); });
    }

private:
    void run(const std::function<Failure(const Progress &)> &work,
             const std::function<void()> &done, const std::stop_token &stop)
    {
        const auto report = [this](Count reached, Count total) {
            QMetaObject::invokeMethod(this, [this, percent = int(100 * reached / total)] {
                // Until there is something to measure, the bar only shows that it is busy.
                if (!wasCanceled() && percent > 0) {
                    setMaximum(100);
                    setValue(percent);
                }
            });
        };
        std::function<void()> ending = done;
        try {
            if (const Failure failure = work({report, stop})) {
                ending = [this, cause = failure->text()] { tell(parentWidget(), cause); };
            }
        } catch (const Cancelled &) {
            ending = [] {};
        } catch (const std::bad_alloc &) {
            ending = [this] {
                tell(parentWidget(), phrase("There is not enough memory; try a smaller size."));
            };
        }
        QMetaObject::invokeMethod(this, [this, ending] {
            reset();
            ending();
            deleteLater();
        });
    }

    std::jthread m_thread;
};

} // namespace

void runInBackground(QWidget *parent, const QString &label,
                     const std::function<Failure(const Progress &)> &work,
                     const std::function<void()> &done)
{
    new BackgroundJob(parent, label, work, done);
}

} // namespace gridstep
