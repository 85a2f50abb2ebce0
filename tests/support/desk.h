#pragma once

#include "ui/document/saving.h"

namespace gridstep::test {

/// Who answers the questions that come up at a desk.
class Chooser
{
public:
    virtual ~Chooser() = default;
    virtual Questions::Keep whetherToSave(PieceId id) = 0;
    virtual QString whereToSave(const QString &suffix) = 0;
};

/// All that a user can do to their work, either in a real window or with none. Destroying a desk is
/// a crash.
class Desk
{
public:
    virtual ~Desk() = default;

    virtual Session &session() = 0;
    /// Says how the widgets differ from the session, if they do.
    virtual QString fault() { return {}; }

    virtual void showLesson(const QString &lesson) = 0;
    virtual void drawWall(Cell cell) = 0;
    /// These add to the end of the text.
    virtual void typeRules(const QString &text) = 0;
    virtual void typeCode(const QString &text) = 0;
    virtual void chooseMethod(const QString &id) = 0;
    virtual void chooseExample() = 0;
    virtual void paste(const QString &text) = 0;
    virtual void open(const QString &path) = 0;
    virtual void save(bool isInEditor, bool asksForName) = 0;
    virtual void showFailingInput(const Scene &scene) = 0;

    virtual void addSlide() = 0;
    virtual void showSlide(int index) = 0;
    virtual void closeLecture() = 0;
    virtual void setPresenting(bool presenting) = 0;
    virtual void undo(bool isRedo) = 0;
    virtual void restyle() {}

    virtual bool quit() = 0;
    /// What a second of waiting does, or SIGTERM.
    virtual void keepCopies() = 0;
    virtual void restore() = 0;
};

std::unique_ptr<Desk> newBareDesk(Chooser &chooser);
std::unique_ptr<Desk> newWindowDesk(Chooser &chooser);

} // namespace gridstep::test
