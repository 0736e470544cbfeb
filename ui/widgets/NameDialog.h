#pragma once

#include "base/Result.h"

#include <QDialog>

class QLineEdit;

namespace tenure::ui {

/// Asks for one name, and checks it as it is typed.
class NameDialog : public QDialog
{
    Q_OBJECT

public:
    struct Question {
        QString title;
        QString caption; ///< Of the field.
        QString initial;
        QString note;
        QStringList choices; ///< If there are any, they are listed, and typing narrows them.
        /// Gives a remark on a name that will do, or why it will not.
        std::function<Result<QString>(const QString &name)> check;
        QString verb; ///< On the button, in place of "Add to Draft".
        QString placeholder;
        bool isPrefix = false; ///< `initial` is to be typed after, and not over.
    };

    /// Opens the dialog, which deletes itself. `then` gets the name if the user accepts it.
    static void ask(QWidget *parent, const Question &question, const std::function<void(const QString &)> &then);

private:
    NameDialog(QWidget *parent, const Question &question);
    QWidget *listOf(const QStringList &choices);
    QString name() const;

    QLineEdit *m_name;
};

} // namespace tenure::ui
