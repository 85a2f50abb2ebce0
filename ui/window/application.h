#pragma once

#include <QApplication>

namespace gridstep {

/// Lets the windows outlive an event that there is no memory for, and keep their work when the
/// program is told to end.
class Application : public QApplication
{
    Q_OBJECT

public:
    Application(int &count, char **words);

    /// A window can be made only while there is one.
    static Application &running() { return *qobject_cast<Application *>(instance()); }

    bool notify(QObject *receiver, QEvent *event) override;

signals:
    /// An event was given up half way. This comes from the event loop, when that is over.
    void memoryRanOut();
    /// The user is logging out, or a signal such as SIGTERM has come. There may be no more events.
    void mayEnd();

private:
    void catchEndingSignals();
};

} // namespace gridstep
