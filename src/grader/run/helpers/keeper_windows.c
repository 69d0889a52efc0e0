/* Stays running under Wine for a whole exam. That keeps Wine's server up; and it holds the event by which
 * Wine knows that it has booted, or each game would boot it again. It prints a line once it does. */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#include <winternl.h>

NTSTATUS NTAPI NtCreateEvent(HANDLE *event, ACCESS_MASK rights, OBJECT_ATTRIBUTES *name, int type,
                             BOOLEAN is_set);

int main(void) {
    UNICODE_STRING name;
    RtlInitUnicodeString(&name, L"\\KernelObjects\\__wineboot_event");
    OBJECT_ATTRIBUTES named = {.Length = sizeof named, .ObjectName = &name, .Attributes = OBJ_OPENIF};
    HANDLE event = NULL;
    NtCreateEvent(&event, EVENT_ALL_ACCESS, &named, 0, TRUE);
    WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "up\n", 3, &(DWORD){0}, NULL);
    Sleep(INFINITE);
    return 0;
}
