//! `#[derive(Persist)]`, which `kinstead-records` exports and documents.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{
    Attribute, Data, DeriveInput, Error, Fields, Ident, Member, Result, Token, parse_macro_input,
};

#[proc_macro_derive(Persist, attributes(persist))]
pub fn derive_persist(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    expand(&input).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let name = &input.ident;
    let record = Options::of(&input.attrs)?.record_name.unwrap_or_else(|| name.clone());
    let record = quote!(::kinstead_records::#record);
    let arms = match &input.data {
        Data::Struct(data) => vec![arms_for(&quote!(Self), &record, &data.fields)?],
        Data::Enum(data) => {
            let each = data.variants.iter().map(|variant| {
                let name = &variant.ident;
                let stored =
                    Options::of(&variant.attrs)?.record_name.unwrap_or_else(|| name.clone());
                arms_for(&quote!(Self::#name), &quote!(#record::#stored), &variant.fields)
            });
            each.collect::<Result<_>>()?
        }
        Data::Union(_) => return Err(Error::new_spanned(name, "a union has no record")),
    };
    let (to_record, from_record): (Vec<_>, Vec<_>) = arms.into_iter().unzip();
    Ok(quote! {
        #[automatically_derived]
        impl ::kinstead_records::Persist<#record> for #name {
            #[inline]
            fn to_record(&self) -> #record {
                match self { #(#to_record,)* }
            }

            #[inline]
            fn from_record(record: #record) -> Self {
                match record { #(#from_record,)* }
            }
        }
    })
}

/// The match arms that turn one struct or variant into its record, and back. Neither pattern has a
/// `..`, so a field that only one side has is a compile error.
fn arms_for(
    live: &TokenStream,
    record: &TokenStream,
    fields: &Fields,
) -> Result<(TokenStream, TokenStream)> {
    let mut stored = Vec::new();
    let mut stored_as = Vec::new();
    let mut skipped = Vec::new();
    for (field, member) in fields.iter().zip(fields.members()) {
        let options = Options::of(&field.attrs)?;
        if options.is_skipped {
            skipped.push(member);
        } else {
            stored_as.push(options.record_name.map_or_else(|| member.clone(), Member::Named));
            stored.push(member);
        }
    }
    let values = Vec::from_iter((0..stored.len()).map(|place| format_ident!("field_{place}")));
    let to_record = quote! {
        #live { #(#stored: #values,)* #(#skipped: _,)* } =>
            #record { #(#stored_as: ::kinstead_records::Persist::to_record(#values),)* }
    };
    let from_record = quote! {
        #record { #(#stored_as: #values,)* } => #live {
            #(#stored: ::kinstead_records::Persist::from_record(#values),)*
            #(#skipped: ::core::default::Default::default(),)*
        }
    };
    Ok((to_record, from_record))
}

/// What `#[persist(…)]` says of a type, a variant or a field.
#[derive(Default)]
struct Options {
    record_name: Option<Ident>,
    is_skipped: bool,
}

impl Options {
    fn of(attributes: &[Attribute]) -> Result<Self> {
        let mut options = Self::default();
        for attribute in attributes.iter().filter(|it| it.path().is_ident("persist")) {
            attribute.parse_args_with(|input: syn::parse::ParseStream| {
                if input.parse::<Option<Token![as]>>()?.is_some() {
                    input.parse::<Token![=]>()?;
                    options.record_name = Some(input.parse()?);
                } else if input.parse::<Ident>()? == "skip" {
                    options.is_skipped = true;
                } else {
                    return Err(input.error("expected `as = Record` or `skip`"));
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
}
