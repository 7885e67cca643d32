# Brazilian Portuguese. Children take their mother's last surname, then their father's.
- id: brazilian
  weight: 40
  surnames_from: both_parents
  female: [Adriana, Aline, Amanda, Ana, Antônia, Aparecida, Bárbara, Beatriz, Benedita, Bianca, Bruna,
    Camila, Carla, Carolina, Cecília, Cláudia, Conceição, Cristina, Daniela, Débora, Denise, Eduarda,
    Elaine, Eliane, Elisa, Fabiana, Fátima, Fernanda, Flávia, Francisca, Gabriela, Giovana, Glória,
    Helena, Heloísa, Iara, Inês, Iracema, Isabela, Isadora, Jandira, Jaqueline, Joana, Júlia, Juliana,
    Lara, Larissa, Laura, Letícia, Lívia, Lorena, Luana, Lúcia, Luísa, Manuela, Márcia, Maria, Mariana,
    Marina, Marta, Mônica, Natália, Olívia, Patrícia, Paula, Priscila, Rafaela, Raquel, Regina, Renata,
    Rita, Rosa, Sandra, Sílvia, Simone, Sônia, Tainá, Talita, Tatiana, Teresa, Valéria, Vitória, Yasmin]
  male: [Adriano, Afonso, Alexandre, André, Antônio, Augusto, Benedito, Bento, Bernardo, Bruno, Caetano,
    Caio, Carlos, César, Cícero, Cláudio, Danilo, Davi, Diego, Edson, Eduardo, Emanuel, Enzo, Fábio,
    Felipe, Fernando, Flávio, Francisco, Gabriel, Geraldo, Gilberto, Guilherme, Gustavo, Heitor, Hélio,
    Henrique, Hugo, Igor, Inácio, João, Joaquim, Jorge, José, Júlio, Leandro, Leonardo, Lucas, Luís,
    Manoel, Marcelo, Márcio, Marcos, Mário, Mateus, Maurício, Miguel, Murilo, Nelson, Otávio, Paulo,
    Pedro, Rafael, Raimundo, Raul, Renan, Renato, Ricardo, Roberto, Rodrigo, Rogério, Rubens,
    Sebastião, Sérgio, Tadeu, Tiago, Tomás, Valter, Vicente, Vinícius, Vítor]
  family: [Abreu, Aguiar, Almeida, Alves, Amaral, Andrade, Antunes, Araújo, Assis, Azevedo, Barbosa,
    Barros, Bastos, Batista, Bezerra, Borges, Braga, Brandão, Brito, Cabral, Camargo, Campos, Cardoso,
    Carvalho, Castro, Coelho, Correia, Costa, Cruz, Cunha, Dantas, Dias, Duarte, Farias, Ferreira,
    Fonseca, Freire, Freitas, Furtado, Galvão, Garcia, Gomes, Gonçalves, Guedes, Leal, Leite, Lemos,
    Lima, Lopes, Macedo, Machado, Maia, Marques, Martins, Matos, Medeiros, Melo, Mendes, Miranda,
    Monteiro, Moraes, Moreira, Mota, Moura, Neves, Nogueira, Nunes, Oliveira, Pacheco, Paiva, Peixoto,
    Pereira, Pimentel, Pinheiro, Pires, Prado, Queiroz, Ramos, Rezende, Ribeiro, Rocha, Sales, Sampaio,
    Santana, Santos, Silva, Siqueira, Soares, Souza, Tavares, Teixeira, Toledo, Vargas, Viana, Vieira]
