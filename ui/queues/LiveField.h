#pragma once

#include <QLineEdit>
#include <QTimer>

namespace tenure::ui {

/// A line edit for a value that may also change elsewhere. What is being typed is never overwritten.
class LiveField : public QLineEdit
{
    Q_OBJECT

public:
    enum class Commit { AfterPause, WhenDone };

    LiveField(const QString &name, const QString &placeholder, Commit commit = Commit::AfterPause);

    void showValue(const QString &value);
    /// Commits what is typed, and shows the value again.
    void finish();

signals:
    void committed(const QString &text);

private:
    void commit();

    QString m_value;
    bool m_isTyping = false;
    QTimer m_pause;
};

/// Commits what is being typed anywhere in `page`, before the page turns to something else.
void finishTyping(QWidget *page);

/// "a, b" as its names.
QStringList splitNames(const QString &text);

} // namespace tenure::ui
