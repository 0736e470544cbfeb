#include "TenantNameDialog.h"

#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {

void askTenantName(QWidget *parent, const landlord::Values &values, const NameRequest &request,
                   const std::function<void(const QString &)> &use)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(request.title);
    auto *name = new QLineEdit(request.suggestion);
    name->setAccessibleName(Tr::tr("Tenant name"));
    name->setPlaceholderText(Tr::tr("Department and purpose, as in phys-sim"));
    name->selectAll();
    Label *fault = noteLabel();
    fault->setTone(Tone::Bad);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *accept = buttons->addButton(request.verb, QDialogButtonBox::AcceptRole);
    dialog->setLayout(column({titleLabel(request.title), noteLabel(request.note), name, fault, Stretch(), buttons}, 2));
    dialog->resize(60 * gap(), 28 * gap());

    const auto check = [=] {
        const QString typed = name->text().trimmed();
        const QString why =
            values.has(typed) ? Tr::tr("The file already has a tenant %1.").arg(typed) : landlord::whyBadName(typed);
        fault->setText(typed == request.suggestion || typed.isEmpty() ? QString() : why);
        accept->setEnabled(why.isEmpty());
    };
    check();
    QObject::connect(name, &QLineEdit::textChanged, dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [name, use] { use(name->text().trimmed()); });
    dialog->open();
}

} // namespace tenure::ui
