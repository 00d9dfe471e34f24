name: Noor Haddad
role: Reference librarian
