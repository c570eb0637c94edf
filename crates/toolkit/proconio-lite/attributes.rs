//! proconio's two attributes. One file cannot define an attribute, so the bundler turns each use
//! into a call of the macro with the same name.

/// Runs a function's body with `print!` and `println!` buffered.
#[macro_export]
macro_rules! fastout {
    ($body:block) => { $crate::fastout!(($) $body) };
    (($dollar:tt) $body:block) => {{
        let mut __out = ::std::io::BufWriter::new(::std::io::stdout().lock());
        #[allow(unused_macros)]
        macro_rules! print {
            ($dollar($dollar text:tt)*) => {{
                use ::std::io::Write as _;
                ::std::write!(__out, $dollar($dollar text)*).unwrap();
            }};
        }
        #[allow(unused_macros)]
        macro_rules! println {
            ($dollar($dollar text:tt)*) => {{
                use ::std::io::Write as _;
                ::std::writeln!(__out, $dollar($dollar text)*).unwrap();
            }};
        }
        let __result = $body;
        #[allow(unreachable_code)]
        return __result;
    }};
}

/// Makes a struct readable. Each field takes the type that its marker reads.
#[macro_export]
macro_rules! derive_readable {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $kind:ty),* $(,)?
    }) => {
        $(#[$meta])* $vis struct $name {
            $($(#[$field_meta])* $field_vis $field: <$kind as $crate::source::Readable>::Output),*
        }
        $crate::derive_readable!(@ $name __from { $($field: $crate::read_value!(@ __from $kind)),* });
    };
    ($(#[$meta:meta])* $vis:vis struct $name:ident(
        $($(#[$field_meta:meta])* $field_vis:vis $kind:ty),* $(,)?
    );) => {
        $(#[$meta])* $vis struct $name(
            $($(#[$field_meta])* $field_vis <$kind as $crate::source::Readable>::Output),*
        );
        $crate::derive_readable!(@ $name __from ($($crate::read_value!(@ __from $kind)),*));
    };
    ($(#[$meta:meta])* $vis:vis struct $name:ident;) => {
        $(#[$meta])* $vis struct $name;
        $crate::derive_readable!(@ $name __from {});
    };
    (@ $name:ident $from:ident $fields:tt) => {
        impl $crate::source::Readable for $name {
            type Output = $name;
            fn read<R: ::std::io::BufRead, S: $crate::source::Source<R>>($from: &mut S) -> $name {
                $name $fields
            }
        }
    };
}
