#pragma once

#include "core/kit/options.h"

class QWidget;

namespace gridstep {

/// The control for one option, made from its declaration.
class OptionField
{
public:
    using Changed = std::function<void(const QString &value)>;

    /// `changed` is called when the user has finished a change.
    OptionField(const Option &option, const Changed &changed);

    const Option &option() const { return *m_option; }
    QWidget *widget() const { return m_widget; }
    QString value() const;
    void display(const QString &value) const;

private:
    const Option *m_option;
    QWidget *m_widget = nullptr;
};

} // namespace gridstep
