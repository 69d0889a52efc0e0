/* Programa: acumula tesoros
   Materia: Fundamentos de programacion */
#include <iostream>
#include <vector>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

struct Persona{
    int numero;
    int casilla;
    string estado;
    int numArmas;
    int numViveres;
    int numTesoros;
    bool estuvo[51];
};

vector< vector<int> > asignarPosicionElementos(){
    vector<int> bolsa, a, v, t;
    vector< vector<int> > todo;
    int i, k;
    for(i=2;i<=50;i++){ bolsa.push_back(i); }
    for(i=1;i<=8;i++){
        k=rand()%bolsa.size();
        a.push_back(bolsa[k]);
        bolsa.erase(bolsa.begin()+k);
    }
    for(i=1;i<=8;i++){
        k=rand()%bolsa.size();
        v.push_back(bolsa[k]);
        bolsa.erase(bolsa.begin()+k);
    }
    for(i=1;i<=8;i++){
        k=rand()%bolsa.size();
        t.push_back(bolsa[k]);
        bolsa.erase(bolsa.begin()+k);
    }
    todo.push_back(a);
    todo.push_back(v);
    todo.push_back(t);
    return todo;
}

int LanzarDado(){
    int cara=rand()%6;
    cara++;
    return cara;
}

string generarEstado(){
    switch(rand()%3){
        case 0: return "fortaleza";
        case 1: return "hambre";
        default: return "super-heroe";
    }
}

void mostrarElemento(int posicion, vector< vector<int> > coleccion){
    bool algo=false;
    for(int i=0;i<=7;i++){
        if(coleccion[0][i]==posicion){
            cout<<"Usted ve un arma en la casilla."<<endl;
            algo=true;
        }else if(coleccion[1][i]==posicion){
            cout<<"Usted ve viveres en la casilla."<<endl;
            algo=true;
        }else if(coleccion[2][i]==posicion){
            cout<<"Usted ve un tesoro en la casilla."<<endl;
            algo=true;
        }
    }
    if(!algo){ cout<<"Usted no ve nada en la casilla."<<endl; }
}

int recogerElemento(string estado, int posicion, vector< vector<int> > coleccion){
    for(int i=0;i<=7;i++){
        if(coleccion[0][i]==posicion){
            if(estado=="fortaleza"){ return 1; }else{ return 0; }
        }
        if(coleccion[1][i]==posicion){
            if(estado=="hambre"){ return 2; }else{ return 0; }
        }
        if(coleccion[2][i]==posicion){
            if(estado=="super-heroe"){ return 3; }else{ return 0; }
        }
    }
    return 0;
}

void mostrarMensaje(Persona jugador){
    cout<<"El jugador #"<<jugador.numero<<" tiene el estado "<<jugador.estado<<" y se encuentra en la posicion "<<jugador.casilla<<"."<<endl;
}

double calcularRiqueza(int armas, int viveres, int tesoros){
    double mitad=armas;
    mitad=mitad/2;
    return (mitad+1)*100+0.5*viveres+tesoros;
}

Persona tirar(Persona p, Persona otro, vector< vector<int> > coleccion){
    string linea;
    cout<<"~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"<<endl;
    cout<<"Corresponde el turno al jugador #"<<p.numero<<". Aplaste ENTER."<<endl;
    getline(cin,linea);
    int dado=LanzarDado();
    cout<<"El resultado del lanzamiento es "<<dado<<"."<<endl;
    p.estado=generarEstado();
    if(p.casilla+dado>50){
        cout<<"Usted no avanza porque debe sacar "<<50-p.casilla<<" o menos."<<endl;
    }else{
        p.casilla=p.casilla+dado;
        if(otro.estuvo[p.casilla]==false && p.estuvo[p.casilla]==false){
            cout<<"Usted avanza."<<endl;
            p.estuvo[p.casilla]=true;
            mostrarElemento(p.casilla,coleccion);
            int cosa=recogerElemento(p.estado,p.casilla,coleccion);
            if(cosa==1){
                p.numArmas=p.numArmas+1;
                cout<<"Usted recoge el arma, ya tiene "<<p.numArmas<<"."<<endl;
            }else if(cosa==2){
                p.numViveres=p.numViveres+1;
                cout<<"Usted recoge los viveres, ya tiene "<<p.numViveres<<"."<<endl;
            }else if(cosa==3){
                p.numTesoros=p.numTesoros+1;
                cout<<"Usted recoge el tesoro, ya tiene "<<p.numTesoros<<"."<<endl;
            }
        }else if(otro.estuvo[p.casilla]==false){
            cout<<"Usted avanza a una casilla que ya conocia."<<endl;
        }else{
            cout<<"La casilla "<<p.casilla<<" ya fue visitada por su contrincante."<<endl;
            linea="0";
            if(p.numTesoros>0){
                cout<<"Escriba 1 para deshacerse de un tesoro o 0 para retroceder: ";
                getline(cin,linea);
            }
            if(linea=="1"){
                p.numTesoros=p.numTesoros-1;
                cout<<"Usted se deshace de un tesoro y avanza."<<endl;
            }else if(p.casilla<11){
                p.casilla=1;
                cout<<"Usted retrocede al inicio."<<endl;
            }else{
                p.casilla=p.casilla-10;
                cout<<"Usted retrocede 10 metros."<<endl;
            }
        }
    }
    mostrarMensaje(p);
    return p;
}

int main(){
    srand(time(NULL));
    Persona uno, dos;
    uno.numero=1;
    uno.casilla=1;
    uno.numArmas=0;
    uno.numViveres=0;
    uno.numTesoros=0;
    dos.numero=2;
    dos.casilla=1;
    dos.numArmas=0;
    dos.numViveres=0;
    dos.numTesoros=0;
    for(int i=0;i<=50;i++){ uno.estuvo[i]=false; }
    for(int i=0;i<=50;i++){ dos.estuvo[i]=false; }
    vector< vector<int> > coleccion=asignarPosicionElementos();
    bool tocaUno=true;
    do{
        if(tocaUno){ uno=tirar(uno,dos,coleccion); }
        else{ dos=tirar(dos,uno,coleccion); }
        tocaUno=!tocaUno;
    }while(uno.casilla!=50 && dos.casilla!=50);
    double x=calcularRiqueza(uno.numArmas,uno.numViveres,uno.numTesoros);
    double y=calcularRiqueza(dos.numArmas,dos.numViveres,dos.numTesoros);
    cout<<"~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"<<endl;
    cout<<"El juego ha finalizado."<<endl;
    if(x>y){
        cout<<"El ganador es el jugador #1 con una riqueza de "<<x<<"."<<endl;
        cout<<"El jugador #2 obtuvo una riqueza de "<<y<<"."<<endl;
    }else if(y>x){
        cout<<"El ganador es el jugador #2 con una riqueza de "<<y<<"."<<endl;
        cout<<"El jugador #1 obtuvo una riqueza de "<<x<<"."<<endl;
    }else{
        cout<<"Hay empate, ambos tienen una riqueza de "<<x<<"."<<endl;
    }
    return 0;
}
