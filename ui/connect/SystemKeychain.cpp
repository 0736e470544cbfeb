#include "SystemKeychain.h"

#include "base/Tr.h"

#include <QPointer>

#include <qt6keychain/keychain.h>

namespace tenure::ui {
namespace {

constexpr auto keychainService = "tenure";

void startKeychainJob(QKeychain::Job *job, const QString &entry)
{
    job->setKey(entry);
    job->setInsecureFallback(false);
    job->start();
}

} // namespace

site::Keychain systemKeychain(QObject *context, const std::function<void(const Error &)> &failed)
{
    const auto read = [](const QString &entry, const std::function<void(const QString &)> &found) {
        auto *job = new QKeychain::ReadPasswordJob(keychainService);
        QObject::connect(job, &QKeychain::Job::finished, job, [job, found] { found(job->textData()); });
        startKeychainJob(job, entry);
    };
    const auto write = [guard = QPointer(context), failed](const QString &entry, const QString &secret) {
        if (secret.isEmpty()) {
            startKeychainJob(new QKeychain::DeletePasswordJob(keychainService), entry);
            return;
        }
        auto *job = new QKeychain::WritePasswordJob(keychainService);
        job->setTextData(secret);
        QObject::connect(job, &QKeychain::Job::finished, job, [job, guard, failed] {
            if (guard && job->error() != QKeychain::NoError) {
                failed({Error::Kind::Failed,
                        Tr::tr("The system keychain does not take the gateway's token: %1.").arg(job->errorString()),
                        Tr::tr("You stay signed in until this window closes.")});
            }
        });
        startKeychainJob(job, entry);
    };
    return {read, write};
}

} // namespace tenure::ui
