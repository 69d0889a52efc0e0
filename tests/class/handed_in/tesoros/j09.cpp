#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

struct Listas{
    int armas[8];
    int viveres[8];
    int tesoros[8];
};

int posJ1=1, posJ2=1;
string estJ1, estJ2;
int armJ1, vivJ1, tesJ1, armJ2, vivJ2, tesJ2;
bool visJ1[51], visJ2[51];

Listas asignarPosicionElementos(){
    Listas L;
    bool lleno[51]={false};
    int cont=0;
    while(cont<24){
        int c=rand()%49+2;
        if(lleno[c]==false){
            lleno[c]=true;
            if(cont<8) L.armas[cont]=c;
            else if(cont<16) L.viveres[cont-8]=c;
            else L.tesoros[cont-16]=c;
            cont++;
        }
    }
    return L;
}
int LanzarDado(){
    return (rand()%6)+1;
}
string generarEstado(){
    int n=rand()%3;
    if(n==0){return "fortaleza";}
    else if(n==1){return "hambre";}
    else{return "superheroe";}
}
void mostrarElemento(int posicion, Listas L){
    string s="vacio";
    for(int i=0;i<8;i++){
        if(L.armas[i]==posicion) s="arma";
        if(L.viveres[i]==posicion) s="viveres";
        if(L.tesoros[i]==posicion) s="tesoro";
    }
    cout<<"Contenido de la casilla: "<<s<<endl;
}
int recogerElemento(string estado, int posicion, Listas &L){
    for(int i=0;i<8;i++){
        if(L.armas[i]==posicion && estado=="fortaleza"){L.armas[i]=0; return 1;}
        if(L.viveres[i]==posicion && estado=="hambre"){L.viveres[i]=0; return 2;}
        if(L.tesoros[i]==posicion && estado=="superheroe"){L.tesoros[i]=0; return 3;}
    }
    return 0;
}
void mostrarMensaje(int jugador){
    if(jugador==1){
        cout<<"Estado: "<<estJ1<<endl;
        cout<<"Posicion actual: "<<posJ1<<endl;
    }
    else{
        cout<<"Estado: "<<estJ2<<endl;
        cout<<"Posicion actual: "<<posJ2<<endl;
    }
}
double calcularRiqueza(double armas, double viveres, double tesoros){
    return (armas/2+1)*100+0.5*viveres+tesoros;
}

void turnoUno(Listas &L){
    cout<<endl<<"~~~ Turno jugador UNO ~~~"<<endl;
    cout<<"Presione una tecla para continuar . . .";
    cin.get();
    int d=LanzarDado();
    cout<<"Numero del dado: "<<d<<endl;
    if(posJ1+d>50){
        cout<<"No puede avanzar, se queda en "<<posJ1<<endl;
        return;
    }
    posJ1+=d;
    estJ1=generarEstado();
    if(visJ2[posJ1] && tesJ1==0){
        cout<<"Usted retrocede 10 casillas"<<endl;
        posJ1-=10;
        if(posJ1<=0) posJ1=1;
    }
    else if(visJ2[posJ1]){
        cout<<"Usted pierde un tesoro pero no retrocede"<<endl;
        tesJ1--;
    }
    else{
        cout<<"Usted avanza "<<d<<" casillas"<<endl;
        visJ1[posJ1]=true;
        mostrarElemento(posJ1,L);
        switch(recogerElemento(estJ1,posJ1,L)){
            case 1: armJ1++; cout<<"+1 arma"<<endl; break;
            case 2: vivJ1++; cout<<"+1 viveres"<<endl; break;
            case 3: tesJ1++; cout<<"+1 tesoro"<<endl; break;
        }
    }
    mostrarMensaje(1);
}
void turnoDos(Listas &L){
    cout<<endl<<"~~~ Turno jugador DOS ~~~"<<endl;
    cout<<"Presione una tecla para continuar . . .";
    cin.get();
    int d=LanzarDado();
    cout<<"Numero del dado: "<<d<<endl;
    if(posJ2+d>50){
        cout<<"No puede avanzar, se queda en "<<posJ2<<endl;
        return;
    }
    posJ2+=d;
    estJ2=generarEstado();
    if(visJ1[posJ2] && tesJ2==0){
        cout<<"Usted retrocede 10 casillas"<<endl;
        posJ2-=10;
        if(posJ2<=0) posJ2=1;
    }
    else if(visJ1[posJ2]){
        cout<<"Usted pierde un tesoro pero no retrocede"<<endl;
        tesJ2--;
    }
    else{
        cout<<"Usted avanza "<<d<<" casillas"<<endl;
        visJ2[posJ2]=true;
        mostrarElemento(posJ2,L);
        switch(recogerElemento(estJ2,posJ2,L)){
            case 1: armJ2++; cout<<"+1 arma"<<endl; break;
            case 2: vivJ2++; cout<<"+1 viveres"<<endl; break;
            case 3: tesJ2++; cout<<"+1 tesoro"<<endl; break;
        }
    }
    mostrarMensaje(2);
}

int main(){
    srand(time(0));
    Listas L=asignarPosicionElementos();
    cout<<"JUEGO DEL CORREDOR DE 50 METROS"<<endl;
    do{
        turnoUno(L);
        if(posJ1!=50) turnoDos(L);
    }while(posJ1!=50 && posJ2!=50);

    cout<<endl;
    if(posJ1==50){
        cout<<"Ha ganado el jugador UNO!!!"<<endl;
    }
    else{
        cout<<"Ha ganado el jugador DOS!!!"<<endl;
    }
    cout<<"Riqueza del jugador UNO = "<<calcularRiqueza(armJ1,vivJ1,tesJ1)<<endl;
    cout<<"Riqueza del jugador DOS = "<<calcularRiqueza(armJ2,vivJ2,tesJ2)<<endl;
    return 0;
}
