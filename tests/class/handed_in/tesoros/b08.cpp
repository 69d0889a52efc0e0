#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int elementos[3][8];
int lugar[2]={1,1}, estado[2], armas[2], viveres[2], tesoros[2];
bool paso[2][51];
string nombre[2];

void asignarPosicionElementos(){
    bool hay[51]={};
    int n=0;
    while(n<24){
        int p=2+rand()%49;
        if(!hay[p]){ hay[p]=true; elementos[n/8][n%8]=p; n++; }
    }
}
int LanzarDado(){
    return 1+rand()%(6-1);
}
int generarEstado(){
    return (1+rand()%3)*-1;
}
void mostrarElemento(int p,int c[][8]){
    string s="nada";
    for(int i=0;i<8;i++){
        if(c[0][i]==p) s="armas";
        if(c[1][i]==p) s="viveres";
        if(c[2][i]==p) s="tesoros";
    }
    cout<<"Usted encontro "<<s<<endl;
}
int recogerElemento(int e,int p,int c[][8]){
    int f=abs(e)-1;
    for(int i=0;i<8;i++) if(c[f][i]==p){ c[f][i]=0; return f+1; }
    return 0;
}
void mostrarMensaje(int j){
    cout<<nombre[j]<<", su posicion es "<<lugar[j]<<" y su estado es ";
    cout<<(estado[j]==-1?"fortaleza":estado[j]==-2?"hambre":"super-heroe")<<endl;
}
float calcularRiqueza(float a,float v,float t){ return (a/2+1)*100+0.5*v+t; }
int main(){
    srand(time(NULL));
    cout<<"Ingrese primer nombre: "; cin>>nombre[0];
    cout<<"Ingrese segundo nombre: "; cin>>nombre[1];
    asignarPosicionElementos();
    int j=1;
    do{
        j=(j+1)%2;
        cout<<"\nEs el turno de "<<nombre[j]<<endl;
        system("pause");
        int d=LanzarDado(), p=lugar[j]+d;
        estado[j]=generarEstado();
        cout<<"Usted obtuvo "<<d<<" en el dado"<<endl;
        if(p>50) cout<<"Usted no puede avanzar"<<endl;
        else if(!paso[!j][p]){
            lugar[j]=p; paso[j][p]=true;
            cout<<"Usted avanza"<<endl;
            mostrarElemento(p,elementos);
            int r=recogerElemento(estado[j],p,elementos);
            armas[j]+=r==1; viveres[j]+=r==2; tesoros[j]+=r==3;
            if(r) cout<<"Usted lo recogio"<<endl;
        }else{
            int op=2;
            if(tesoros[j]>0){ cout<<"Casilla visitada\n1) Entregar tesoro\n2) Retroceder\nOpcion: "; cin>>op; }
            if(op==1){ tesoros[j]--; lugar[j]=p; cout<<"Usted avanza"<<endl; }
            else{ lugar[j]=max(1,p-10); cout<<"Usted retrocede"<<endl; }
        }
        mostrarMensaje(j);
    }while(lugar[j]!=50);
    float r[2];
    for(j=0;j<2;j++){
        r[j]=calcularRiqueza(armas[j],viveres[j],tesoros[j]);
        cout<<"La riqueza de "<<nombre[j]<<" es "<<r[j]<<endl;
    }
    if(r[0]==r[1]) cout<<"Hubo un empate"<<endl;
    else cout<<"El ganador es "<<nombre[r[1]>r[0]]<<endl;
}
